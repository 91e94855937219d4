package akin.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Prints every table of speed. Its argument is a folder that has the public files somewhere below it. */
public record AllReport(Path data) {
    public static void main(String[] arguments) throws Exception {
        new AllReport(Path.of(arguments[0])).print();
    }

    private void print() throws Exception {
        String go = find("go-basic*.obo*");
        String hpo = find("hp.obo*");
        String[] shapes = {hpo, find("icd10cm*tabular*.xml*"), find("mesh*"), find("physh*")};
        List<List<String>> annotated =
                List.of(List.of(go, find("goa_yeast.gaf*")), List.of(hpo, find("phenotype.hpoa*")));
        String mapping =
                Path.of(find("mouse.owl.gz")).resolveSibling("..").normalize().toString();

        heading("Terms");
        TermsReport.main(new String[] {go});
        for (List<String> files : annotated) {
            heading("Sets: " + Path.of(files.get(1)).getFileName());
            Workspace.temporary(workspace -> {
                Timing timing = new Timing(workspace, Timing.RUNS, Timing.ITERATION_MILLIS);
                timing.once()
                        .akin(
                                "",
                                "load",
                                files.get(0),
                                files.get(1),
                                "--store",
                                workspace.store().toString());
                new SetSpeeds(timing, System.out).print();
            });
        }
        heading("Each interface");
        DoorsReport.main(new String[0]);
        heading("Other shapes and sizes");
        ShapesReport.main(shapes);
        heading("Records");
        RecordsReport.main(new String[0]);
        heading("Ranking");
        RankingReport.main(new String[] {"train", go});
        heading("Mapping");
        MappingReport.main(new String[] {mapping});
    }

    private String find(String glob) throws IOException {
        try (Stream<Path> files = Files.walk(data.toRealPath())) {
            return files.filter(file -> Files.isRegularFile(file)
                            && data.getFileSystem()
                                    .getPathMatcher("glob:" + glob)
                                    .matches(file.getFileName()))
                    .sorted()
                    .findFirst()
                    .orElseThrow(() -> new IOException("no file under " + data + " is named " + glob))
                    .toString();
        }
    }

    private static void heading(String text) {
        System.out.printf("%n## %s%n%n", text);
    }
}
