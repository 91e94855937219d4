package akin.api;

import akin.core.InOrder;
import akin.core.TopK;
import akin.taxonomy.Columns;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.Scorer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Scores one list of terms against another, or against itself, in blocks of rows. Memory doesn't grow with the number of
 * rows, and the result doesn't depend on the number of threads.
 */
public final class Matrix {
    /** Which cells are wanted. The option {@code min} leaves out more: those below it, and those with no value. */
    public sealed interface Cells {}

    /** Every cell. */
    public record All() implements Cells {}

    /** Of a list against itself, the cells above the diagonal. */
    public record EachPairOnce() implements Cells {}

    /**
     * The best cells of each row, best first, with ties in the order of their IRIs.
     *
     * @param count how many
     * @param withoutSelf whether to leave out the row's own term
     */
    public record Best(int count, boolean withoutSelf) implements Cells {}

    /** Takes the cells of some consecutive rows, on a worker thread. */
    public interface Block {
        /** The score is NaN where there is no value. */
        void cell(int row, int column, double score);

        void endRow(int row);
    }

    private static final int CELLS_PER_BLOCK = 1 << 18;

    private final Similarity similarity;
    private final int[] rows;
    private final Columns columns;
    private final Cells wanted;

    /** Prepares the work. The lists may hold {@link TermIndex#NONE}. */
    public Matrix(Similarity similarity, int[] rows, int[] columns, Cells wanted) {
        this.similarity = similarity;
        this.rows = rows.clone();
        this.columns = new Columns(similarity.terms().hierarchy(), columns, similarity.cancellation());
        this.wanted = wanted;
    }

    /** Fills new blocks side by side, and gives them to {@code sink} in order, on this thread. */
    public <B extends Block> void run(int threads, Supplier<B> newBlock, Consumer<B> sink) {
        int rowsPerBlock = Math.max(1, CELLS_PER_BLOCK / Math.max(1, columns.size()));
        ThreadLocal<Scorer.Rows> scorers =
                ThreadLocal.withInitial(() -> similarity.scorer().against(columns));
        InOrder.run(
                (rows.length + rowsPerBlock - 1) / rowsPerBlock,
                threads,
                number -> {
                    B block = newBlock.get();
                    int first = number * rowsPerBlock;
                    for (int row = first; row < Math.min(first + rowsPerBlock, rows.length); row++) {
                        fill(block, row, scorers.get());
                        block.endRow(row);
                    }
                    return block;
                },
                sink);
    }

    private void fill(Block block, int row, Scorer.Rows scorer) {
        int from = wanted instanceof EachPairOnce ? row + 1 : 0;
        double[] scores = scorer.score(rows[row], from);
        if (wanted instanceof Best best) {
            fillBest(block, row, scores, best);
            return;
        }
        boolean unfiltered = similarity.options().min().isEmpty();
        for (int column = from; column < scores.length; column++) {
            if (unfiltered || similarity.reachesMin(scores[column])) {
                block.cell(row, column, scores[column]);
            }
        }
    }

    private void fillBest(Block block, int row, double[] scores, Best best) {
        Hierarchy hierarchy = similarity.terms().hierarchy();
        TopK kept = new TopK(best.count(), column -> hierarchy.id(columns.term(column)));
        for (int column = 0; column < scores.length; column++) {
            if (similarity.reachesMin(scores[column]) && !(best.withoutSelf() && columns.term(column) == rows[row])) {
                kept.offer(column, similarity.merit(scores[column]));
            }
        }
        kept.bestFirst().forEach(column -> block.cell(row, column, scores[column]));
    }
}
