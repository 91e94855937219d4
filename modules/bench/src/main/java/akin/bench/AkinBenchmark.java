package akin.bench;

import akin.api.Matrix;
import akin.api.Similarity;
import akin.bench.Workspace.Term;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Akin's Java API, on one thread, with terms resolved beforehand. */
@State(Scope.Benchmark)
public class AkinBenchmark {
    /** A power of two, and far more pairs than any cache of the processor could help with. */
    static final int DRAWN = 1 << 22;

    @Param("lin")
    private String measure;

    private Similarity similarity;
    private int[] drawn;
    private int[] listed;
    private double[][] grid;
    private int next;

    @Setup
    public void load() throws IOException {
        Workspace workspace = Workspace.current();
        similarity = workspace.akin(measure);
        drawn = workspace.draw(DRAWN, 2).stream().mapToInt(Term::number).toArray();
        listed = workspace.terms().stream()
                .limit(Workspace.MATRIX_TERMS)
                .mapToInt(Term::number)
                .toArray();
        grid = new double[listed.length][listed.length];
    }

    @Benchmark
    public double pair() {
        next = (next + 2) % DRAWN;
        return similarity.score(drawn[next], drawn[next + 1]);
    }

    /** Each pair once, with the work of setting up the columns. */
    @Benchmark
    public double[][] matrix() {
        Matrix.Block intoGrid = new Matrix.Block() {
            @Override
            public void cell(int row, int column, double score) {
                grid[row][column] = score;
            }

            @Override
            public void endRow(int row) {}
        };
        new Matrix(similarity, listed, listed, new Matrix.EachPairOnce()).run(1, () -> intoGrid, block -> {});
        return grid;
    }
}
