package akin.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Times the command line, in a 2 GB heap, on the files that are named and on made-up hierarchies of two sizes. */
public record ShapesReport(Path folder, PrintStream out) {
    private static final String HEAP = "-Xmx2g";
    private static final int PAIRS = 100_000;
    private static final int ROWS = 1_000;

    public static void main(String[] arguments) throws Exception {
        Workspace.temporary(workspace -> new ShapesReport(workspace.folder(), System.out)
                .print(Stream.of(arguments).map(Path::of).toList(), List.of(1.0, 10.0)));
    }

    void print(List<Path> files, List<Double> multiples) throws IOException, InterruptedException {
        out.println(
                "| Input | Terms | `load` | First score | 100,000 pairs, Lin and Wang | Top 10 of all, for 1,000 terms |\n|---|---|---|---|---|---|");
        List<Path> all = new ArrayList<>(files);
        for (Shapes shape : Shapes.values()) {
            for (double times : multiples) {
                all.add(shape.write(folder, times));
            }
        }
        for (Path file : all) {
            Workspace workspace = new Workspace(Files.createTempDirectory(folder, "shape"));
            print(file, new Timing(workspace, 1, 0));
            PathUtils.deleteDirectory(workspace.folder());
        }
    }

    private void print(Path file, Timing timing) throws IOException, InterruptedException {
        Workspace workspace = timing.workspace();
        String store = workspace.store().toString();
        double load = timing.akin(HEAP, "load", file.toString(), "--store", store);
        workspace.prepare();
        List<String> terms = workspace.terms().stream().map(Workspace.Term::iri).toList();
        List<String> drawn =
                workspace.draw(2 * PAIRS, 1).stream().map(Workspace.Term::iri).toList();
        String pairs = workspace.write(
                "pairs",
                IntStream.range(0, PAIRS)
                        .mapToObj(pair -> drawn.get(2 * pair) + "\t" + drawn.get(2 * pair + 1))
                        .toList());
        out.printf(
                Locale.ROOT,
                "| %s | %,d | %.1f s | %.1f s | %.1f s | %.1f s |%n",
                file.getFileName(),
                terms.size(),
                load,
                timing.akin(HEAP, "score", drawn.get(0), drawn.get(1), "--store", store),
                timing.akin(HEAP, "score", "--pairs", pairs, "--measure", "lin,wang", "--store", store),
                timing.akin(
                        HEAP,
                        "matrix",
                        "--terms",
                        workspace.write("rows", drawn.subList(0, ROWS)),
                        "--against",
                        workspace.write("columns", terms),
                        "--top",
                        "10",
                        "--store",
                        store));
    }
}
