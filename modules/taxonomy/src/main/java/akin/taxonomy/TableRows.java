package akin.taxonomy;

import java.util.Arrays;
import java.util.List;

/**
 * Rows for the measures that fold a table. Each term of the row's set is scored once against each distinct term of the
 * columns, and each score above 0 is then spread to the columns that hold that term.
 */
final class TableRows implements SetRows {
    private final SetMeasure measure;
    private final Hierarchy hierarchy;
    private final List<TermSet> sets;
    private final Holders holders;
    private final TermRows termRows;

    // For each slot: its first entry that is wanted, and its fold over the row's terms.
    private final int[] starts;
    private final double[] ofSlot;

    // For each column: its table's current row, its folded rows, and its folded columns.
    private final double[] line;
    private final double[] rows;
    private final double[] columns;

    TableRows(SetScorer scorer, SetColumns against) {
        measure = scorer.measure;
        hierarchy = scorer.ic.hierarchy();
        sets = against.sets;
        holders = against.members.get(scorer.cancellation);
        termRows = scorer.terms.against(against.memberColumns.get(scorer.cancellation));
        starts = new int[holders.terms().size()];
        ofSlot = new double[starts.length];
        line = new double[sets.size()];
        rows = new double[sets.size()];
        columns = new double[sets.size()];
    }

    @Override
    public double[] score(TermSet set, int fromColumn) {
        Arrays.setAll(starts, slot -> holders.start(slot, fromColumn));
        Arrays.fill(ofSlot, 0);
        Arrays.fill(rows, 0);
        Arrays.fill(columns, 0);
        for (int term : set.terms) {
            addRow(term, fromColumn);
        }
        for (int slot = 0; slot < ofSlot.length; slot++) {
            if (ofSlot[slot] != 0) {
                holders.spread(slot, starts[slot], ofSlot[slot], measure.acrossLines, columns);
            }
        }
        for (int column = fromColumn; column < rows.length; column++) {
            int size = sets.get(column).size();
            rows[column] = size == 0 || set.isEmpty()
                    ? Double.NaN
                    : measure.ofTable(rows[column], set.size(), columns[column], size);
        }
        return rows;
    }

    private void addRow(int term, int fromColumn) {
        double[] scores = termRows.score(term, 0);
        Taxonomy taxonomy = hierarchy.taxonomy(term);
        int end = firstSlotFrom(taxonomy.end());
        Arrays.fill(line, fromColumn, line.length, 0);
        for (int slot = firstSlotFrom(taxonomy.root()); slot < end; slot++) {
            if (scores[slot] != 0) {
                ofSlot[slot] = measure.withinLine.apply(ofSlot[slot], scores[slot]);
                holders.spread(slot, starts[slot], scores[slot], measure.withinLine, line);
            }
        }
        for (int column = fromColumn; column < line.length; column++) {
            rows[column] = measure.acrossLines.apply(rows[column], line[column]);
        }
    }

    private int firstSlotFrom(int term) {
        int found = holders.slot(term);
        return found >= 0 ? found : -found - 1;
    }
}
