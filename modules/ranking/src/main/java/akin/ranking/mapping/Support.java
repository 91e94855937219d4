package akin.ranking.mapping;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the evidence that some matches give to the pairs around them. A pair never supports itself. Immutable. */
final class Support {
    static final int NONE = -1;

    private final Side source;
    private final Side target;
    private final int[] targetOf;
    private final int[] sourceOf;
    private final Overlap children;
    /** One ontology often has a level that the other lacks. */
    private final Overlap grandchildren;

    private final Signatures signatures;

    /** Of two matches of one term, the first counts. */
    Support(Side source, Side target, List<Candidate> matches) {
        this.source = source;
        this.target = target;
        targetOf = IntStream.range(0, source.size()).map(term -> NONE).toArray();
        sourceOf = IntStream.range(0, target.size()).map(term -> NONE).toArray();
        for (Candidate match : matches) {
            if (isFree(match.pair())) {
                targetOf[match.source()] = match.target();
                sourceOf[match.target()] = match.source();
            }
        }
        children = new Overlap(source, target, targetOf, 1);
        grandchildren = new Overlap(source, target, targetOf, 2);
        signatures = new Signatures(source, target, targetOf, sourceOf);
    }

    private boolean isFree(long pair) {
        return targetOf[Pairs.first(pair)] == NONE && sourceOf[Pairs.second(pair)] == NONE;
    }

    /** The pairs of unmatched terms that have matched children in common, and of properties that link matched classes. */
    LongStream suggested() {
        return LongStream.concat(children.pairs().filter(this::isFree), signatures.suggested());
    }

    void fill(int s, int t, float[] vector) {
        Evidence.PARENTS.set(vector, parents(s, t));
        Evidence.CHILDREN.set(vector, Math.max(children.share(s, t, 0, 0), grandchildren.share(s, t, 0, 0)));
        Evidence.SIBLINGS.set(vector, haveMatchedInverses(s, t) ? 1 : siblings(s, t));
        if (!source.isClass(s)) {
            signatures.fill(s, t, vector);
        }
    }

    private double parents(int s, int t) {
        double best = 0;
        for (int i = 0; i < source.above[s].length; i++) {
            int distance = target.distanceUp(t, targetOf[source.above[s][i]]);
            if (distance > 0) {
                best = Math.max(best, 2.0 / (source.distances[s][i] + distance));
            }
        }
        return best;
    }

    private boolean haveMatchedInverses(int s, int t) {
        for (int inverse : source.inverses[s]) {
            if (Arrays.binarySearch(target.inverses[t], targetOf[inverse]) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** The overlap of their parents' children, without the matches of the two terms themselves. */
    private double siblings(int s, int t) {
        int own = (targetOf[s] == NONE ? 0 : 1) + (sourceOf[t] == NONE ? 0 : 1);
        int[] aboveTarget = children.ancestors(target, t);
        double best = 0;
        for (int p : children.ancestors(source, s)) {
            boolean ofTarget = sourceOf[t] != NONE && sourceOf[t] != s && source.distanceUp(sourceOf[t], p) == 1;
            for (int q : aboveTarget) {
                boolean ofSource = targetOf[s] != NONE && target.distanceUp(targetOf[s], q) == 1;
                best = Math.max(best, children.share(p, q, (ofSource ? 1 : 0) + (ofTarget ? 1 : 0), own));
            }
        }
        return best;
    }
}
