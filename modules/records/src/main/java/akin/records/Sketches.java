package akin.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rules out most pairs of unlike records in a few nanoseconds each.
 *
 * <p>A <em>slot</em> is a predicate at the end of one path of unrepeated edges. For the weightiest slots, a record's
 * sketch holds a bit for each label there, and the square root of the slot's share of the record. If two records fill
 * a slot and share no bit, their structure similarity loses at least the product of those roots, since it averages two
 * weights at each step, and a mean is never below the geometric mean.
 */
final class Sketches {

    private static final int MOST_SLOTS = 32;
    private static final int MOST_LEVELS = 4;
    private static final int LARGEST_SUBGRAPH = 200;

    /**
     * A cell is two ints. The first has the root in its low bits, as a fraction of {@link #ROOT}, and labels above; the
     * second has more labels. Neither is negative, and the losses in all slots together fit an int.
     */
    private static final int ROOT_BITS = 13;

    private static final int ROOT = (1 << ROOT_BITS) - 1;
    private static final int LABEL_BITS = 2 * (Integer.SIZE - 1) - ROOT_BITS;
    private static final long ALL = ((1L << LABEL_BITS) - 1) << ROOT_BITS;

    private record Step(Label label, String predicate) {}

    private static final class Slot {
        final Map<Step, Slot> below = new HashMap<>(2);
        double share;
        long labels;
        boolean hasUnnamed;
        int column = -1;

        /** The vertex last met here, and its slots. Most are of one schema. */
        @Nullable
        Vertex last;

        Slot[] ofLast = {};
    }

    @FunctionalInterface
    private interface Visitor {
        void visit(Slot slot, double share, Vertex source, int from, int to);
    }

    private final Parameters parameters;
    private final List<Slot> slots = new ArrayList<>();
    /** The halves of the cells, by slot and then by record. */
    private final int[][] firsts;

    private final int[][] seconds;

    Sketches(Parameters parameters, PartialMatch partial, List<Vertex> records) {
        this.parameters = parameters;
        Slot top = new Slot();
        for (Vertex record : records) {
            walk(top, record, 1, 1, (slot, share, source, from, to) -> {
                for (int edge = from; edge < to; edge++) {
                    slot.hasUnnamed |= source.targets[edge].name == null;
                    long bits = bits(source.targets[edge], partial, false);
                    if (bits != ALL) {
                        slot.labels |= bits;
                        slot.share += share / (to - from);
                    }
                }
            });
        }
        List<Slot> chosen = slots.stream()
                .filter(slot -> Long.bitCount(slot.labels) > 1)
                .sorted(Comparator.comparingDouble(slot -> -slot.share))
                .limit(MOST_SLOTS)
                .toList();

        for (int column = 0; column < chosen.size(); column++) {
            chosen.get(column).column = column;
        }
        firsts = new int[chosen.size()][records.size()];
        seconds = new int[chosen.size()][records.size()];
        for (int record = 0; record < records.size(); record++) {
            int place = record;
            walk(top, records.get(record), 1, 1, (slot, share, source, from, to) -> {
                for (int edge = from; edge < to && slot.column >= 0; edge++) {
                    long cell = bits(source.targets[edge], partial, slot.hasUnnamed) | (long) (Math.sqrt(share) * ROOT);
                    firsts[slot.column][place] |= (int) cell & Integer.MAX_VALUE;
                    seconds[slot.column][place] |= (int) (cell >>> (Integer.SIZE - 1));
                }
            });
        }
        slots.clear();
    }

    /** True only if the structure similarity of two records, by their places, is below {@code floor}. */
    boolean ruleOut(int a, int b, double floor) {
        long bearable = bearable(floor);
        int loss = 0;
        for (int column = 0; column < firsts.length && loss <= bearable; column++) {
            int[] first = firsts[column];
            int[] second = seconds[column];
            loss += loss(first[a] & ROOT, first[a] & ~ROOT, second[a], first[b], second[b]);
        }
        return loss > bearable;
    }

    /** The records before one that {@link #ruleOut} would let pass. */
    int[] candidates(int record, double floor) {
        long bearable = bearable(floor);
        int[] losses = new int[record];
        for (int column = 0; column < firsts.length; column++) {
            addLosses(record, firsts[column], seconds[column], losses);
        }
        int count = 0;
        for (int other = 0; other < record; other++) {
            if (losses[other] <= bearable) {
                losses[count++] = other;
            }
        }
        return Arrays.copyOf(losses, count);
    }

    /** The compiler turns this loop into vector instructions, so long as it stays this plain. */
    private static void addLosses(int record, int[] first, int[] second, int[] losses) {
        int root = first[record] & ROOT;
        int labels = first[record] & ~ROOT;
        int moreLabels = second[record];
        for (int other = 0; other < losses.length; other++) {
            losses[other] += loss(root, labels, moreLabels, first[other], second[other]);
        }
    }

    private static int loss(int root, int labels, int moreLabels, int otherFirst, int otherSecond) {
        int shared = (labels & otherFirst) | (moreLabels & otherSecond);
        return (root * (otherFirst & ROOT)) & ((shared - 1) >> (Integer.SIZE - 1));
    }

    /** Roots are rounded down, and the extra unit covers the rounding of scores. */
    private static long bearable(double floor) {
        return (long) (Math.min(1 - floor, MOST_SLOTS) * ROOT * ROOT) + 1;
    }

    private void walk(Slot above, Vertex vertex, double reach, int level, Visitor visitor) {
        Layout layout = vertex.layout;
        Slot[] below = slotsOf(vertex, above);
        for (int run = 0; run < layout.predicates.length; run++) {
            int from = layout.starts[run];
            int to = layout.starts[run + 1];
            double share = 0;
            for (int edge = from; edge < to; edge++) {
                share += reach * (1 - parameters.nodeShare()) * vertex.weights[edge];
            }
            Slot slot = below[run];
            if (to - from > 1) {
                // A repeated edge may be left without a partner, and then still earns something.
                visitor.visit(
                        slot, share * (1 - (1 - parameters.nodeShare()) * parameters.degradation()), vertex, from, to);
            } else {
                visitor.visit(slot, share, vertex, from, to);
                if (level < MOST_LEVELS
                        && !vertex.targets[from].isLeaf()
                        && vertex.targets[from].size <= LARGEST_SUBGRAPH) {
                    // A square root keeps at least half of any loss.
                    double kept = parameters.adjust() == Parameters.Adjust.SQRT ? 0.5 : 1;
                    walk(slot, vertex.targets[from], share * kept, level + 1, visitor);
                }
            }
        }
    }

    /** One for each of its predicates. */
    private Slot[] slotsOf(Vertex vertex, Slot above) {
        Vertex last = above.last;
        if (last == null || !last.layout.equals(vertex.layout) || !last.label.equals(vertex.label)) {
            above.last = vertex;
            above.ofLast = new Slot[vertex.layout.predicates.length];
            Arrays.setAll(
                    above.ofLast,
                    run -> above.below.computeIfAbsent(
                            new Step(vertex.label, vertex.layout.predicates[run]), unused -> newSlot()));
        }
        return above.ofLast;
    }

    private Slot newSlot() {
        slots.add(new Slot());
        return slots.get(slots.size() - 1);
    }

    /** A named resource is compared by its label with one that has no name. What may match in part has all bits. */
    private static long bits(Vertex target, PartialMatch partial, boolean mayMeetUnnamed) {
        if (partial.appliesTo(target.label) || (target.name != null && partial.appliesTo(target.name))) {
            return ALL;
        }
        long ofLabel = bit(target.label);
        return target.name == null ? ofLabel : bit(target.name) | (mayMeetUnnamed ? ofLabel : 0);
    }

    private static long bit(Label label) {
        return 1L << (ROOT_BITS + (label.fingerprint() >>> Integer.SIZE) % LABEL_BITS);
    }
}
