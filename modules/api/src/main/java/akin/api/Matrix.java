package akin.api;

import akin.core.InOrder;
import akin.taxonomy.Columns;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.SetColumns;
import akin.taxonomy.SetRows;
import akin.taxonomy.Sieve;
import akin.taxonomy.TermRows;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Scores one list of terms or of sets against another, or against itself, in blocks of rows. Memory doesn't grow with the number of
 * rows, and the result doesn't depend on the number of threads.
 */
public final class Matrix {
    /** Which cells are wanted. The option {@code min} leaves out more: those below it, and those with no value. */
    public sealed interface Cells {}

    /** Every cell. */
    public record All() implements Cells {}

    /** Of a list against itself, the cells above the diagonal; and those below, if the measure has a direction. */
    public record EachPairOnce() implements Cells {}

    /**
     * The best cells of each row, best first, with ties in the order of their IRIs.
     *
     * @param count how many
     * @param withoutSelf whether to leave out the row's own term or entity
     */
    public record Best(int count, boolean withoutSelf) implements Cells {}

    /** Takes the cells of some consecutive rows, on a worker thread. */
    public interface Block {
        /** The score is NaN where there is no value. */
        void cell(int row, int column, double score);

        void endRow(int row);
    }

    /** One thread's way to score a row, from some column on. With a sieve, it may skip what that wouldn't keep. */
    @FunctionalInterface
    private interface RowScorer {
        double[] score(int row, int fromColumn, @Nullable Sieve sieve);
    }

    /**
     * What is scored.
     *
     * @param rows a number for each, which is equal for the same term or entity and rises with its IRI
     * @param columns the same
     * @param cellsPerBlock about how many make one task
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and the arrays never leave this class.
    private record Items(
            int[] rows, int[] columns, boolean symmetric, int cellsPerBlock, Supplier<RowScorer> scorers) {}

    private static final int TERM_CELLS_PER_BLOCK = 1 << 18;
    private static final int SET_CELLS_PER_BLOCK = 1 << 16;

    private final Similarity similarity;
    private final Items items;
    private final Cells wanted;

    /** Prepares a matrix of terms. The lists may hold {@link TermIndex#NONE}. */
    public Matrix(Similarity similarity, int[] rows, int[] columns, Cells wanted) {
        this(similarity, ofTerms(similarity, rows.clone(), columns), wanted);
    }

    /**
     * Prepares a matrix of sets. They need not be entities of the source: {@link SetResolver#ofTerms} makes one of any list
     * of terms. A cell's score depends on its two sets alone, so a large matrix may be cut into parts.
     */
    public Matrix(SetSimilarity similarity, List<Entity> rows, List<Entity> columns, Cells wanted) {
        this(similarity.terms(), ofSets(similarity, List.copyOf(rows), columns), wanted);
    }

    private Matrix(Similarity similarity, Items items, Cells wanted) {
        this.similarity = similarity;
        this.items = items;
        this.wanted = wanted;
    }

    private static Items ofTerms(Similarity similarity, int[] rows, int[] columns) {
        Hierarchy hierarchy = similarity.terms().hierarchy();
        Columns against = new Columns(hierarchy, columns, similarity.cancellation());
        IntUnaryOperator id = term -> term == TermIndex.NONE ? term : hierarchy.id(term);
        return new Items(
                Arrays.stream(rows).map(id).toArray(),
                Arrays.stream(columns).map(id).toArray(),
                true,
                TERM_CELLS_PER_BLOCK,
                () -> {
                    TermRows scorer = similarity.scorer().against(against);
                    return (row, from, sieve) ->
                            sieve == null ? scorer.score(rows[row], from) : scorer.sift(rows[row], from, sieve);
                });
    }

    private static Items ofSets(SetSimilarity similarity, List<Entity> rows, List<Entity> columns) {
        SetColumns against = new SetColumns(
                similarity.terms().terms().hierarchy(),
                columns.stream().map(Entity::terms).toList());
        List<String> iris =
                columns.stream().map(Entity::iri).distinct().sorted().toList();
        ToIntFunction<Entity> rank = entity -> Collections.binarySearch(iris, entity.iri());
        return new Items(
                rows.stream().mapToInt(rank).toArray(),
                columns.stream().mapToInt(rank).toArray(),
                similarity.terms().options().combine().isSymmetric(),
                SET_CELLS_PER_BLOCK,
                () -> {
                    SetRows scorer = similarity.scorer().against(against);
                    return (row, from, sieve) -> sieve == null
                            ? scorer.score(rows.get(row).terms(), from)
                            : scorer.sift(rows.get(row).terms(), from, sieve);
                });
    }

    /** Fills new blocks side by side, and gives them to {@code sink} in order, on this thread. */
    public <B extends Block> void run(int threads, Supplier<B> newBlock, Consumer<B> sink) {
        int rows = items.rows().length;
        int rowsPerBlock = Math.max(1, items.cellsPerBlock() / Math.max(1, items.columns().length));
        ThreadLocal<RowScorer> scorers = ThreadLocal.withInitial(items.scorers());
        InOrder.run(
                (rows + rowsPerBlock - 1) / rowsPerBlock,
                threads,
                number -> {
                    B block = newBlock.get();
                    int first = number * rowsPerBlock;
                    for (int row = first; row < Math.min(first + rowsPerBlock, rows); row++) {
                        fill(block, row, scorers.get());
                        block.endRow(row);
                    }
                    return block;
                },
                sink);
    }

    private void fill(Block block, int row, RowScorer scorer) {
        boolean once = wanted instanceof EachPairOnce;
        int from = once && items.symmetric() ? row + 1 : 0;
        int diagonal = once ? row : -1;
        if (wanted instanceof Best best) {
            fillBest(block, row, scorer, best);
        } else if (similarity.options().min().isPresent()) {
            GoodColumns good = new GoodColumns(similarity);
            double[] scores = scorer.score(row, from, good);
            good.inOrder()
                    .filter(column -> column != diagonal)
                    .forEach(column -> block.cell(row, column, scores[column]));
        } else {
            double[] scores = scorer.score(row, from, null);
            for (int column = from; column < scores.length; column++) {
                if (column != diagonal) {
                    block.cell(row, column, scores[column]);
                }
            }
        }
    }

    private void fillBest(Block block, int row, RowScorer scorer, Best best) {
        int[] columns = items.columns();
        int self = items.rows()[row];
        BestColumns kept = new BestColumns(
                similarity,
                best.count(),
                column -> columns[column],
                column -> !best.withoutSelf() || columns[column] != self);
        double[] scores = scorer.score(row, 0, kept);
        kept.bestFirst().forEach(column -> block.cell(row, column, scores[column]));
    }
}
