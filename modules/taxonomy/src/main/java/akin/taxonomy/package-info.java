/** The hierarchy index, information content and the term measures. Terms are numbers here, and there is no RDF. */
@NullMarked
package akin.taxonomy;

import org.jspecify.annotations.NullMarked;
