package akin.api.ranking;

import akin.core.Cancellation;
import akin.core.Reporter;
import akin.ranking.Ridge;
import akin.taxonomy.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;

/**
 * The k-partite AUC on terms that were not trained on: the mean over folds, each scored by a model of the others.
 *
 * @param forest of the ranking forest; NaN if no fold counts
 * @param regression of the {@link Ridge} baseline
 * @param terms how many were scored. A fold counts only if it, and the rest, each have two rates.
 */
public record HeldOut(double forest, double regression, int terms) {
    /**
     * How terms are dealt into folds.
     *
     * @param depth a term goes into the fold of its ancestor at this depth, so that a whole subtree is held out
     */
    public record Folds(int count, int depth, Hierarchy hierarchy) {
        private int group(int term) {
            int at = term;
            while (hierarchy.depth(at) > depth) {
                at = Arrays.stream(hierarchy.parents(at)).max().orElseThrow();
            }
            return at;
        }
    }

    /** The settings' seed also deals the folds. */
    public static HeldOut of(
            Examples examples,
            Folds folds,
            RankSettings settings,
            int threads,
            Cancellation cancellation,
            Reporter reporter) {
        List<Integer> groups = new ArrayList<>(Arrays.stream(examples.terms())
                .map(folds::group)
                .distinct()
                .boxed()
                .toList());
        Collections.shuffle(groups, new Random(settings.forest().seed()));
        Map<Integer, Integer> foldOfGroup = new HashMap<>();
        groups.forEach(group -> foldOfGroup.put(group, foldOfGroup.size() % folds.count()));
        List<HeldOut> each = new ArrayList<>();
        for (int fold = 0; fold < Math.min(folds.count(), groups.size()); fold++) {
            Integer held = fold;
            IntPredicate isHeld = term -> held.equals(foldOfGroup.get(folds.group(term)));
            Examples test = examples.only(isHeld);
            Examples rest = examples.only(isHeld.negate());
            if (test.rateCount() > 1 && rest.rateCount() > 1) {
                each.add(new HeldOut(
                        test.auc(RankModel.train(rest, settings, threads, cancellation, reporter)::score),
                        test.auc(rest.regression(cancellation)::score),
                        test.size()));
            }
        }
        return new HeldOut(
                each.stream().mapToDouble(HeldOut::forest).average().orElse(Double.NaN),
                each.stream().mapToDouble(HeldOut::regression).average().orElse(Double.NaN),
                each.stream().mapToInt(HeldOut::terms).sum());
    }
}
