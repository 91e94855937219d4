/** Weighted graphs, and their similarity in structure and in weight. */
@NullMarked
package akin.records;

import org.jspecify.annotations.NullMarked;
