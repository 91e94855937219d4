package akin.taxonomy;

import akin.core.IntPairs;

/**
 * What an ontology states, between <em>ids</em> from 0. Where results tie, the least id wins.
 *
 * @param ids how many ids there are
 * @param isA child and parent
 * @param other child and parent, by any other relation
 * @param same ids that are one term
 * @param vocabularies an id, and the number of a vocabulary that it belongs to
 */
public record Links(int ids, IntPairs isA, IntPairs other, IntPairs same, IntPairs vocabularies) {}
