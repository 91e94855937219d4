/** Reads the triples that a query can see into indexes, and keeps those for as long as they are true. */
@NullMarked
package akin.jena;

import org.jspecify.annotations.NullMarked;
