package akin.spark;

import akin.api.records.Range;
import akin.core.BadDataException;
import akin.core.Reporter;
import akin.records.Label;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a pass over some items found, before any is scored. Surveys add up to the same, in any order. */
final class Survey implements Serializable {
    private static final int MOST_REMARKS = 20;

    private final TreeMap<String, Long> remarks = new TreeMap<>();
    private final Map<String, double[]> ranges = new HashMap<>();
    private boolean moreRemarks;
    private long items;
    private long empty;

    /** @param usable whether the item can have a score */
    void count(boolean usable) {
        items++;
        empty += usable ? 0 : 1;
    }

    /** Counts how often a remark is made. */
    void tally(String remark) {
        keep(remark, 1);
    }

    /** Makes a remark with no count. */
    void note(String remark) {
        keep(remark, 0);
    }

    /** Notes a number or a date. */
    void include(String predicate, Label value) {
        widen(key(predicate, value.kind()), new double[] {value.position(), value.position()});
    }

    Survey plus(Survey other) {
        Survey sum = new Survey();
        for (Survey part : List.of(this, other)) {
            part.remarks.forEach(sum::keep);
            part.ranges.forEach(sum::widen);
            sum.moreRemarks |= part.moreRemarks;
            sum.items += part.items;
            sum.empty += part.empty;
        }
        return sum;
    }

    long items() {
        return items;
    }

    Range range(String predicate, Label.Kind kind) {
        double[] ends = ranges.get(key(predicate, kind));
        return ends == null ? Range.EMPTY : new Range(ends[0], ends[1]);
    }

    /** @throws BadDataException if nothing in the table can have a score */
    void report(String table, Reporter reporter) {
        remarks.forEach(
                (remark, count) -> reporter.warn(table + ": " + remark + (count > 1 ? " (" + count + " times)" : "")));
        if (moreRemarks) {
            reporter.warn(table + ": there are more such warnings; only " + MOST_REMARKS + " are shown");
        }
        if (empty == items) {
            throw new BadDataException(
                    table + (items == 0 ? ": the table has no rows" : ": no entity has a usable annotation"));
        }
        if (empty > 0) {
            reporter.warn(
                    table + ": " + empty + " of " + items + " entities have no usable annotation, and so no score");
        }
    }

    private void keep(String remark, long count) {
        remarks.merge(remark, count, Long::sum);
        if (remarks.size() > MOST_REMARKS) {
            remarks.pollLastEntry();
            moreRemarks = true;
        }
    }

    private void widen(String key, double[] ends) {
        ranges.merge(key, ends, (a, b) -> new double[] {Math.min(a[0], b[0]), Math.max(a[1], b[1])});
    }

    private static String key(String predicate, Label.Kind kind) {
        return kind + " " + predicate;
    }
}
