package akin.app;

import akin.api.Hit;
import akin.api.Iris;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.Similarity;
import akin.api.TermIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "nearest", description = "List the terms that are most like a term, best first.")
final class NearestCommand extends Subcommand {
    @Parameters(paramLabel = "TERM", description = "An IRI, an id, a code or a label.")
    private String name;

    @Mixin
    private TopOption top;

    @Mixin
    private MeasureOptions.WithHits measureOptions;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        Options options = measureOptions.parse();
        data.read(console(), options, source -> {
            Similarity similarity = new Similarity(source, options, source.cancellation());
            int term = new Terms(similarity, console()).argument(name).term();
            if (term != TermIndex.NONE && Double.isNaN(similarity.score(term, term))) {
                console().warn(similarity.whyNoScore(term, term));
            }
            NameIndex names = source.names(options.relations());
            console().printRow("term", "score", "label");
            for (Hit hit : similarity.nearest(term, top.count())) {
                console()
                        .printRow(
                                Cells.text(Iris.shorten(hit.iri())),
                                Cells.number(hit.score()),
                                Cells.text(names.label(hit.iri()).orElse("")));
            }
        });
    }
}
