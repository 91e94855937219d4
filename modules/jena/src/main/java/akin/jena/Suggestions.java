package akin.jena;

import akin.api.Relations;
import akin.api.SuggestIndex;

/** Keeps the indexes that suggest terms. They hold synonyms, which no other index needs to read. */
public final class Suggestions {
    private static final IndexCache<SuggestIndex.Facts, SuggestIndex> CACHE =
            new IndexCache<>(SuggestIndex::new, SuggestIndex.Facts::estimateBytes);

    private Suggestions() {}

    public static SuggestIndex of(GraphSource source, Relations relations) {
        return CACHE.get(
                source, relations, () -> NameReader.readWithSynonyms(source.triples(), source.terms(relations)));
    }
}
