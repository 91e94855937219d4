package akin.api.ranking;

import akin.api.Source;
import akin.core.Cancellation;
import java.util.SortedMap;

/** One unchanging view of some ontologies, for ranking. It serves one thread. */
public interface RankSource {
    Source source();

    Cancellation cancellation();

    Vertices vertices(RankSettings settings);

    Scores scores(RankModel model);

    /** Each named graph that can be seen from here, by its name. This view need not include them. */
    SortedMap<String, RankSource> graphs();
}
