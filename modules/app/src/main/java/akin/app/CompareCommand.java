package akin.app;

import akin.api.Iris;
import akin.api.Match;
import akin.api.Members;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.SetSimilarity;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Score two entities or sets of terms, or each pair in a table.",
        customSynopsis = "akin compare [OPTIONS] X Y | --pairs FILE")
final class CompareCommand extends Subcommand {
    @Parameters(
            paramLabel = "X Y",
            arity = "0..2",
            hideParamSyntax = true,
            description = "Two sets, each an entity's IRI, id or symbol, or ids with spaces or commas between.")
    private List<String> pair = new ArrayList<>();

    @Option(names = "--pairs", paramLabel = "FILE", description = "A CSV or TSV table with the columns a and b.")
    private @Nullable String pairs;

    @Option(
            names = "--explain",
            order = 10,
            description = "List each term of X and Y with its best match in the other.")
    private boolean explain;

    @Mixin
    private MeasureOptions.WithUnder measureOptions;

    @Mixin
    private MeasureOptions.Combine combine;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (pair.size() != (pairs == null ? 2 : 0)) {
            throw new WrongCallException("give two sets, or --pairs FILE; put quotes round a set of several terms");
        }
        if (explain && pairs != null) {
            throw new WrongCallException("--explain takes two sets, not --pairs");
        }
        Options options = combine.parse(measureOptions);
        data.read(console(), options, source -> {
            SetSimilarity similarity = new SetSimilarity(source, options, source.cancellation());
            Sets sets = new Sets(similarity, console());
            if (pairs != null) {
                compareAll(console().input(pairs), similarity, sets);
                return;
            }
            Members x = sets.argument(pair.get(0));
            Members y = sets.argument(pair.get(1));
            double score = sets.score(x, y);
            if (explain) {
                NameIndex names = source.names(options.relations());
                console()
                        .printRow(
                                "set",
                                "term",
                                "match",
                                "ancestor",
                                "score",
                                "term_label",
                                "match_label",
                                "ancestor_label");
                similarity.bestMatches(x, y).forEach(match -> printMatch("a", match, names));
                similarity.bestMatches(y, x).forEach(match -> printMatch("b", match, names));
            } else {
                console().printRow("a", "b", "score");
                printScore(pair, score);
            }
        });
    }

    private void compareAll(Input input, SetSimilarity similarity, Sets sets) {
        List<TermTable.Row> rows = table.select(
                input, Table.read(input, console()), List.of("a", "b"), similarity.resolver()::recognises, console());
        console().printRow("a", "b", "score");
        try (Reporter.Task task = console().beginPrinting("Comparing", rows.size())) {
            for (TermTable.Row row : rows) {
                printScore(row.cells(), sets.score(sets.cell(row, 0), sets.cell(row, 1)));
                task.advance(1);
            }
        }
    }

    private void printScore(List<String> names, double score) {
        console().printRow(Cells.text(names.get(0)), Cells.text(names.get(1)), Cells.number(score));
    }

    private void printMatch(String set, Match match, NameIndex names) {
        List<Optional<String>> iris = List.of(Optional.of(match.term()), Optional.of(match.match()), match.ancestor());
        List<String> cells = new ArrayList<>(List.of(set));
        iris.forEach(iri -> cells.add(Cells.text(iri.map(Iris::shorten).orElse(""))));
        cells.add(Cells.number(match.score()));
        iris.forEach(iri -> cells.add(Cells.text(iri.flatMap(names::label).orElse(""))));
        console().printRow(cells.toArray(String[]::new));
    }
}
