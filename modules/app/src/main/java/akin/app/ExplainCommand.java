package akin.app;

import akin.api.Explanation;
import akin.api.Iris;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.Resolution;
import akin.api.Similarity;
import akin.app.plot.AncestorPlot;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Show what lies behind the score of two terms, or why they have none.")
final class ExplainCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = "An IRI, an id, a code or a label.")
    private String a;

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private String b;

    @Mixin
    private MeasureOptions.WithMeasure measureOptions;

    @Mixin
    private PlotOption plot;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        Options options = measureOptions.parse();
        data.read(console(), options, source -> {
            Similarity similarity = new Similarity(source, options, source.cancellation());
            Terms terms = new Terms(similarity, console());
            Resolution first = terms.argument(a);
            Resolution second = terms.argument(b);
            List<Explanation.Line> lines = Explanation.of(similarity, first, second);
            NameIndex names = source.names(options.relations());
            console().printRow("key", "value", "label");
            lines.forEach(line -> print(line, names));
            if (first instanceof Resolution.Found && second instanceof Resolution.Found) {
                plot.write(() -> AncestorPlot.draw(similarity, names, first.term(), second.term()));
            } else {
                plot.skip(console(), "a term is unknown");
            }
        });
    }

    private void print(Explanation.Line line, NameIndex names) {
        if (line instanceof Explanation.Term term) {
            console()
                    .printRow(
                            line.key(),
                            Cells.text(Iris.shorten(term.iri())),
                            Cells.text(names.label(term.iri()).orElse("")));
        } else if (line instanceof Explanation.Count count) {
            console().printRow(line.key(), Integer.toString(count.value()), "");
        } else if (line instanceof Explanation.Real real) {
            console().printRow(line.key(), Cells.number(real.value()), "");
        } else if (line instanceof Explanation.Text text) {
            console().printRow(line.key(), Cells.text(text.value()), "");
            if (line.key().equals(Explanation.REASON)) {
                console().warn(text.value());
            }
        }
    }
}
