package akin.records;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records that are searched again and again. Any number of threads may share them. */
public final class RecordList {
    private record Sketched(Parameters parameters, Sketches sketches) {}

    private final List<Vertex> records;
    private volatile @Nullable Sketched last;

    public RecordList(List<Vertex> records) {
        this.records = List.copyOf(records);
    }

    public List<Vertex> records() {
        return records;
    }

    /**
     * The records that reach a least similarity with a query, in order. A query that is in the list meets only those after
     * it, so that each pair comes once.
     *
     * @param own the query's place in the list; negative if it has none
     */
    public List<Ranking.Hit> reaching(RecordScorer scorer, Vertex query, int own, double least) {
        Sketches sketches = sketches(scorer, own);
        List<Ranking.Hit> hits = new ArrayList<>();
        for (int place = Math.max(0, own + 1); place < records.size(); place++) {
            Vertex other = records.get(place);
            if ((sketches == null || !sketches.ruleOut(own, place, least))
                    && scorer.similarity(query, other, least) >= least) {
                hits.add(new Ranking.Hit(place, scorer.structure(query, other), scorer.weight(query, other)));
            }
        }
        return hits;
    }

    /** Only for exact matches, with a query from the list. Those of the parameters last asked for are kept. */
    @Nullable
    Sketches sketches(RecordScorer scorer, int own) {
        if (own < 0 || !scorer.partial().equals(PartialMatch.NONE)) {
            return null;
        }
        Parameters parameters = scorer.parameters();
        Sketched known = last;
        if (known == null || !known.parameters().equals(parameters)) {
            known = new Sketched(parameters, new Sketches(parameters, PartialMatch.NONE, records));
            last = known;
        }
        return known.sketches();
    }
}
