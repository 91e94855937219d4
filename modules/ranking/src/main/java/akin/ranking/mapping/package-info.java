/** Matches the terms of two ontologies, by ranking candidate pairs. Start at {@link akin.ranking.mapping.Matcher}. */
@NullMarked
package akin.ranking.mapping;

import org.jspecify.annotations.NullMarked;
