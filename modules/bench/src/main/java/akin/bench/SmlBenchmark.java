package akin.bench;

import akin.bench.Workspace.Term;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openrdf.model.URI;
import slib.utils.ex.SLIB_Exception;

/** The same work as {@link AkinBenchmark}, on the same terms, by SML. */
@State(Scope.Benchmark)
public class SmlBenchmark {
    @Param("lin")
    private String measure;

    private Sml sml;
    private URI[] drawn;
    private URI[] listed;
    private double[][] grid;
    private int next;

    @Setup
    public void load() throws IOException, SLIB_Exception {
        Workspace workspace = Workspace.current();
        sml = new Sml(workspace.smlOntology(), measure);
        Map<Term, URI> uris =
                workspace.terms().stream().collect(Collectors.toMap(term -> term, term -> sml.term(term.number())));
        drawn = workspace.draw(AkinBenchmark.DRAWN, 2).stream().map(uris::get).toArray(URI[]::new);
        listed = workspace.terms().stream()
                .limit(Workspace.MATRIX_TERMS)
                .map(uris::get)
                .toArray(URI[]::new);
        grid = new double[listed.length][listed.length];
    }

    @Benchmark
    public double pair() throws SLIB_Exception {
        next = (next + 2) % AkinBenchmark.DRAWN;
        return sml.score(drawn[next], drawn[next + 1]);
    }

    @Benchmark
    public double[][] matrix() throws SLIB_Exception {
        for (int row = 0; row < listed.length; row++) {
            for (int column = row + 1; column < listed.length; column++) {
                grid[row][column] = sml.score(listed[row], listed[column]);
            }
        }
        return grid;
    }
}
