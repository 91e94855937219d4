/** Mappings between the terms of two ontologies, by IRI: those that files state, and those that the matcher finds. */
@NullMarked
package akin.api.mapping;

import org.jspecify.annotations.NullMarked;
