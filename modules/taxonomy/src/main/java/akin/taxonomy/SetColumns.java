package akin.taxonomy;

import akin.core.Cancellation;
import akin.core.Lazy;
import java.util.List;

/** Sets to score other sets against. Each index is built when a measure first needs it. Threads may share this. */
public final class SetColumns {
    final List<TermSet> sets;
    final Lazy<Holders> members;
    /** The distinct members, by their slots. */
    final Lazy<Columns> memberColumns;

    final Lazy<Holders> ancestors;

    public SetColumns(Hierarchy hierarchy, List<TermSet> sets) {
        this.sets = List.copyOf(sets);
        members = new Lazy<>(cancellation -> new Holders(this.sets, cancellation));
        memberColumns = new Lazy<>(
                cancellation -> new Columns(hierarchy, members.get(cancellation).terms().terms, cancellation));
        ancestors = new Lazy<>(cancellation -> new Holders(
                this.sets.stream().map(set -> set.withAncestors(hierarchy)).toList(), cancellation));
    }

    public int size() {
        return sets.size();
    }

    /** Every term that some column holds. */
    public TermSet members(Cancellation cancellation) {
        return members.get(cancellation).terms();
    }
}
