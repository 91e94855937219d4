package akin.jena;

import akin.api.Corpus;
import akin.api.EntityFacts;
import akin.api.GivenIc;
import akin.api.NameFacts;
import akin.api.Relations;

/** What a graph states beside its {@link GraphSource#facts hierarchy}, for a caller that builds the indexes elsewhere. */
public final class GraphFacts {
    private GraphFacts() {}

    public static NameFacts names(GraphSource source, Relations relations) {
        return NameReader.read(source.triples(), source.terms(relations));
    }

    public static GivenIc givenIc(GraphSource source, Relations relations, String property) {
        return IcReader.read(source.triples(), source.terms(relations), property);
    }

    public static EntityFacts entities(GraphSource source, Relations relations, Corpus corpus) {
        return EntityReader.read(
                source.triples(), corpus, new EntityFacts.Builder(source, relations, source.cancellation()));
    }
}
