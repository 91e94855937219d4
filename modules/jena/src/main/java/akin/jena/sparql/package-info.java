/** The SPARQL functions, and the checks and rewrites that a query which calls them goes through. */
@NullMarked
package akin.jena.sparql;

import org.jspecify.annotations.NullMarked;
