package akin.records;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rules out most pairs of unlike records in a few nanoseconds each.
 *
 * <p>A <em>slot</em> is a predicate at the end of one path of unrepeated edges. For the weightiest slots, a record's
 * sketch holds a bit for each label there, and the square root of the slot's share of the record. If two records fill
 * a slot and share no bit, their structure similarity loses at least the product of those roots, since it averages two
 * weights at each step, and a mean is never below the geometric mean.
 */
final class Sketches {
    private static final long ALL = -1;
    private static final int MOST_SLOTS = 32;
    private static final int MOST_LEVELS = 4;
    private static final int LARGEST_SUBGRAPH = 200;

    /** More than single precision can lose. */
    private static final double SLACK = 1e-5;

    private record Step(Label label, String predicate) {}

    private static final class Slot {
        final Map<Step, Slot> below = new HashMap<>(2);
        double share;
        long labels;
        boolean hasUnnamed;
        int column = -1;
    }

    @FunctionalInterface
    private interface Visitor {
        void visit(Slot slot, double share, Vertex source, int from, int to);
    }

    private final Parameters parameters;
    private final List<Slot> slots = new ArrayList<>();
    private final int width;
    private final long[] labels;
    private final float[] roots;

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
        width = chosen.size();
        for (int column = 0; column < width; column++) {
            chosen.get(column).column = column;
        }
        labels = new long[width * records.size()];
        roots = new float[labels.length];
        for (int record = 0; record < records.size(); record++) {
            int start = record * width;
            walk(top, records.get(record), 1, 1, (slot, share, source, from, to) -> {
                for (int edge = from; edge < to && slot.column >= 0; edge++) {
                    labels[start + slot.column] |= bits(source.targets[edge], partial, slot.hasUnnamed);
                    roots[start + slot.column] = (float) Math.sqrt(share);
                }
            });
        }
        slots.clear();
    }

    /** True only if the structure similarity of two records, by their places, is below {@code floor}. */
    boolean ruleOut(int a, int b, double floor) {
        float bearable = (float) (1 - floor + SLACK);
        float loss = 0;
        for (int column = 0; column < width && loss <= bearable; column++) {
            long shared = labels[a * width + column] & labels[b * width + column];
            // 1 if no bit is shared, and else 0, with no branch to mispredict.
            int differs = Long.numberOfLeadingZeros(shared) / Long.SIZE;
            loss += differs * roots[a * width + column] * roots[b * width + column];
        }
        return loss > bearable;
    }

    private void walk(Slot above, Vertex vertex, double reach, int level, Visitor visitor) {
        Layout layout = vertex.layout;
        for (int run = 0; run < layout.predicates.length; run++) {
            int from = layout.starts[run];
            int to = layout.starts[run + 1];
            double share = 0;
            for (int edge = from; edge < to; edge++) {
                share += reach * (1 - parameters.nodeShare()) * vertex.weights[edge];
            }
            Slot slot =
                    above.below.computeIfAbsent(new Step(vertex.label, layout.predicates[run]), unused -> newSlot());
            if (to - from > 1) {
                // A repeated edge may be left without a partner, and then still earns something.
                visitor.visit(
                        slot, share * (1 - (1 - parameters.nodeShare()) * parameters.degradation()), vertex, from, to);
            } else {
                visitor.visit(slot, share, vertex, from, to);
                if (level < MOST_LEVELS && vertex.targets[from].size <= LARGEST_SUBGRAPH) {
                    // A square root keeps at least half of any loss.
                    double kept = parameters.adjust() == Parameters.Adjust.SQRT ? 0.5 : 1;
                    walk(slot, vertex.targets[from], share * kept, level + 1, visitor);
                }
            }
        }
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
        return 1L << (label.fingerprint() >>> (Long.SIZE - 6));
    }
}
