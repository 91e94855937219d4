package akin.api.ranking;

import akin.api.Relations;
import akin.api.Source;
import akin.core.Cancellation;
import java.util.List;

/** One unchanging view of some ontologies, for ranking. It serves one thread. */
public interface RankSource {
    Source source();

    Cancellation cancellation();

    Vertices vertices(RankSettings settings);

    Scores scores(RankModel model);

    /** The {@link Membership} of this view and of each named graph that can be seen from it. */
    List<Membership.Members> ontologies(Relations relations);

    /** The graph of one of those ontologies. */
    RankSource graph(String name);
}
