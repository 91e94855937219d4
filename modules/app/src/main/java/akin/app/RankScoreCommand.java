package akin.app;

import akin.api.Resolution;
import akin.api.ranking.Ranker;
import akin.api.ranking.Scope;
import akin.core.WrongCallException;
import akin.jena.RankGraphs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Give each term its score under a model. A lower rate scores higher.")
final class RankScoreCommand extends Subcommand {
    @Parameters(paramLabel = "TERM", description = "An IRI, an id, a code or a label.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--model", paramLabel = "IRI", required = true, order = 1, description = "A trained model.")
    private String model = "";

    @Option(names = "--terms", paramLabel = "FILE", order = 2, description = "A list of terms, in place of TERM.")
    private @Nullable String file;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (names.isEmpty() == (file == null)) {
            throw new WrongCallException("give some terms or --terms FILE, and not both");
        }
        data.read(console(), source -> {
            RankGraphs view = new RankGraphs(source);
            Ranker ranker = new Ranker(view, view.model(model), Scope.Choice.ALL);
            Terms terms = new Terms(ranker.scope().similarity(), console());
            List<String> spellings = new ArrayList<>(names);
            List<Resolution> resolutions =
                    new ArrayList<>(names.stream().map(terms::argument).toList());
            if (file != null) {
                for (TermTable.Row row : table.read(console().input(file), List.of("term"), terms, console())) {
                    spellings.add(row.cells().get(0));
                    resolutions.add(terms.cell(row, 0));
                }
            }
            console().printRow("term", "score");
            for (int i = 0; i < spellings.size(); i++) {
                console()
                        .printRow(
                                Cells.text(spellings.get(i)),
                                Cells.number(ranker.score(resolutions.get(i).term())));
            }
        });
    }
}
