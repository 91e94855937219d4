/** Weighted records without RDF: their options, their labels as users write them, and records made of table rows. */
@NullMarked
package akin.api.records;

import org.jspecify.annotations.NullMarked;
