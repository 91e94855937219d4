package akin.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Complete or average linkage by the nearest-neighbour chain: follow nearest neighbours until two clusters are each
 * other's, and join those. That gives the same clusters as always joining the best pair of all.
 *
 * <p>A cluster is named by its lowest member. Its <em>row</em> has a cell for each item: the least, or the sum, of the
 * members' similarities to it. NaN stands for a cell that can't lead to a join by itself, and whose value is therefore
 * not worked out. Rows can always be made again, so only so many are kept, of the largest clusters.
 */
final class NeighbourChain {
    private static final int NONE = -1;

    private final GroupScores scores;
    private final int count;
    private final boolean average;
    private final int rowLimit;
    private final Map<Integer, double[]> rows = new LinkedHashMap<>();

    private final int[] clusterOf;
    private final int[] nextMember;
    private final int[] lastMember;
    private final int[] size;
    private final double[] copies;
    private final boolean[] finished;
    private final boolean[] chained;

    private final int[] cellsSeen;
    private final double[] link;

    NeighbourChain(GroupScores scores, Linkage linkage, int cachedScores) {
        count = scores.size();
        this.scores = scores;
        average = linkage == Linkage.AVERAGE;
        rowLimit = Math.max(2, cachedScores / count);
        clusterOf = IntStream.range(0, count).toArray();
        lastMember = clusterOf.clone();
        nextMember = IntStream.range(0, count).map(item -> NONE).toArray();
        size = IntStream.range(0, count).map(item -> 1).toArray();
        copies = IntStream.range(0, count).mapToDouble(scores::copies).toArray();
        finished = new boolean[count];
        chained = new boolean[count];
        cellsSeen = new int[count];
        link = new double[count];
    }

    List<int[]> clusters() {
        List<int[]> clusters = new ArrayList<>();
        Deque<Integer> chain = new ArrayDeque<>();
        for (int start = 0; start < count; start++) {
            while (!finished[clusterOf[start]]) {
                scores.checkCancellation();
                int tip = chain.isEmpty() ? clusterOf[start] : chain.pop();
                int previous = chain.isEmpty() ? NONE : chain.element();
                chained[tip] = false;
                int nearest = nearest(tip, previous);
                if (nearest == NONE) {
                    // Joins only make clusters less alike, so this one will never find a partner.
                    finished[tip] = true;
                    rows.remove(tip);
                    clusters.add(members(tip).toArray());
                } else if (nearest == previous) {
                    chained[chain.pop()] = false;
                    join(Math.min(tip, previous), Math.max(tip, previous));
                } else {
                    chained[tip] = true;
                    chain.push(tip);
                    chain.push(nearest);
                }
            }
        }
        return clusters;
    }

    private int nearest(int cluster, int previous) {
        double[] row = row(cluster);
        int[] candidates = candidates(cluster, row);
        int best = NONE;
        double bestLink = Double.NEGATIVE_INFINITY;
        for (int other : candidates) {
            boolean whole = cellsSeen[other] == size[other];
            cellsSeen[other] = 0;
            if ((chained[other] && other != previous) || !(whole || average)) {
                continue;
            }
            double sum = whole ? link[other] : link[other] + fillIn(cluster, row, other);
            double value = average ? sum / (copies[cluster] * copies[other]) : sum;
            if (scores.reaches(value) && (value > bestLink || (value == bestLink && other < best))) {
                best = other;
                bestLink = value;
            }
        }
        return best;
    }

    /** The open clusters for which the row has a cell. Gathers those cells in {@link #link}. */
    private int[] candidates(int cluster, double[] row) {
        IntStream.Builder found = IntStream.builder();
        for (int item = 0; item < row.length; item++) {
            if (!Double.isNaN(row[item]) && isRival(item, cluster)) {
                int other = clusterOf[item];
                double cell = average ? row[item] * scores.copies(item) : row[item];
                if (cellsSeen[other]++ == 0) {
                    found.add(other);
                    link[other] = cell;
                } else {
                    link[other] = combine(link[other], cell);
                }
            }
        }
        return found.build().toArray();
    }

    /** Works out the row's missing cells for the members of another cluster, and returns their sum. */
    private double fillIn(int cluster, double[] row, int other) {
        int[] missing = members(other).filter(item -> Double.isNaN(row[item])).toArray();
        workOut(cluster, row, missing);
        return Arrays.stream(missing)
                .mapToDouble(item -> row[item] * scores.copies(item))
                .sum();
    }

    private void workOut(int cluster, double[] row, int[] cells) {
        for (int cell : cells) {
            row[cell] = 0;
        }
        for (int member = cluster; member != NONE && cells.length > 0; member = nextMember[member]) {
            scores.checkCancellation();
            for (int cell : cells) {
                row[cell] += scores.copies(member) * scores.exact(member, cell);
            }
        }
    }

    private void join(int kept, int gone) {
        double[] row = row(kept);
        double[] other = row(gone);
        if (average) {
            workOut(kept, row, onlyIn(other, row, kept));
            workOut(gone, other, onlyIn(row, other, gone));
        }
        for (int item = 0; item < row.length; item++) {
            row[item] = combine(row[item], other[item]);
        }
        members(gone).forEach(member -> clusterOf[member] = kept);
        nextMember[lastMember[kept]] = gone;
        lastMember[kept] = lastMember[gone];
        size[kept] += size[gone];
        copies[kept] += copies[gone];
        rows.remove(gone);
        rows.put(kept, row);
    }

    private int[] onlyIn(double[] having, double[] lacking, int cluster) {
        return IntStream.range(0, having.length)
                .filter(item -> !Double.isNaN(having[item]) && Double.isNaN(lacking[item]) && isRival(item, cluster))
                .toArray();
    }

    private double[] row(int cluster) {
        double[] row = rows.get(cluster);
        if (row == null) {
            if (rows.size() >= rowLimit) {
                rows.remove(Collections.min(rows.keySet(), Comparator.comparingInt(kept -> size[kept])));
            }
            row = average && size[cluster] > 1 ? rowOfSums(cluster) : rowOfLeast(cluster);
            rows.put(cluster, row);
        }
        return row;
    }

    private double[] rowOfLeast(int cluster) {
        double[] row = new double[count];
        double factor = average ? copies[cluster] : 1;
        Arrays.setAll(row, item -> isRival(item, cluster) ? Double.POSITIVE_INFINITY : Double.NaN);
        for (int member = cluster; member != NONE; member = nextMember[member]) {
            scores.checkCancellation();
            for (int item = 0; item < row.length; item++) {
                if (!Double.isNaN(row[item])) {
                    row[item] = Math.min(row[item], factor * scores.ifReached(member, item));
                }
            }
        }
        return row;
    }

    private double[] rowOfSums(int cluster) {
        double[] row = new double[count];
        Arrays.fill(row, Double.NaN);
        workOut(
                cluster,
                row,
                IntStream.range(0, row.length)
                        .filter(item -> isRival(item, cluster))
                        .toArray());
        return row;
    }

    private boolean isRival(int item, int cluster) {
        return clusterOf[item] != cluster && !finished[clusterOf[item]];
    }

    private double combine(double a, double b) {
        return average ? a + b : Math.min(a, b);
    }

    private IntStream members(int cluster) {
        return IntStream.iterate(cluster, member -> member != NONE, member -> nextMember[member]);
    }
}
