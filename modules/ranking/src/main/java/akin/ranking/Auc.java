package akin.ranking;

import java.util.Arrays;
import java.util.List;

/** The area under the ROC curve: the chance that of two vertices, the one with the lower rate has the higher score. */
public final class Auc {
    private Auc() {}

    /** The mean over the pairs of rates that occur, with half credit for a tie. NaN with fewer than two rates. */
    public static double kPartite(double[] scores, int[] rates) {
        List<double[]> groups = RateGroup.of(rates).stream()
                .map(group -> Arrays.stream(group.rows)
                        .mapToDouble(row -> scores[row])
                        .sorted()
                        .toArray())
                .toList();
        double sum = 0;
        long pairs = 0;
        for (int a = 0; a < groups.size(); a++) {
            for (int b = a + 1; b < groups.size(); b++) {
                sum += ofSorted(groups.get(a), groups.get(b));
                pairs++;
            }
        }
        return sum / pairs;
    }

    private static double ofSorted(double[] higher, double[] lower) {
        long halves = 0;
        int below = 0;
        int notAbove = 0;
        for (double score : higher) {
            while (below < lower.length && lower[below] < score) {
                below++;
            }
            while (notAbove < lower.length && lower[notAbove] <= score) {
                notAbove++;
            }
            halves += (long) below + notAbove;
        }
        return halves / (2.0 * higher.length * lower.length);
    }
}
