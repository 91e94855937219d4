package akin.app;

import akin.api.Iris;
import akin.api.NameIndex;
import akin.api.Resolution;
import akin.api.Similarity;
import akin.api.ranking.Ranker;
import akin.core.WrongCallException;
import akin.jena.RankGraphs;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "nearest", description = "List the terms whose scores are nearest to a term's.")
final class RankNearestCommand extends Subcommand {
    private static final int DEFAULT_TOP = 10;

    @Parameters(paramLabel = "TERM", description = "An IRI, an id, a code or a label.")
    private String name;

    @Option(names = "--model", paramLabel = "IRI", required = true, order = 1, description = "A trained model.")
    private String model = "";

    @Option(
            names = "--top",
            paramLabel = "N",
            order = 10,
            converter = Count.class,
            description = "How many. Default: 10, or with --within, all.")
    private @Nullable Integer top;

    @Option(names = "--within", paramLabel = "GAP", order = 11, description = "Only hits with at most this gap.")
    private double within = Double.POSITIVE_INFINITY;

    @Option(names = "--map", order = 12, description = "Look in the other ontologies, and not in the term's own.")
    private boolean map;

    @Mixin
    private ScopeOptions scopeOptions;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (!(within >= 0)) {
            throw new WrongCallException("--within must be a number from 0 up, not " + within);
        }
        int count = Objects.requireNonNullElse(top, Double.isFinite(within) ? Integer.MAX_VALUE : DEFAULT_TOP);
        data.read(console(), source -> {
            RankGraphs view = new RankGraphs(source);
            Ranker ranker = new Ranker(view, view.model(model), scopeOptions.choice());
            Similarity similarity = ranker.scope().similarity();
            Resolution term = new Terms(similarity, console()).argument(name);
            List<Ranker.Neighbour> hits = ranker.nearest(
                    term, map ? Ranker.Among.OTHER_ONTOLOGIES : Ranker.Among.SAME_ONTOLOGY, count, within);
            if (hits.isEmpty() && term instanceof Resolution.Found && !Double.isFinite(within)) {
                console()
                        .warn("there is no term to choose from in "
                                + (map ? "any other ontology" : "its own ontology"));
            }
            NameIndex names = source.names(similarity.options().relations());
            console().printRow("term", "gap", "label");
            for (Ranker.Neighbour hit : hits) {
                console()
                        .printRow(
                                Cells.text(Iris.shorten(hit.iri())),
                                Cells.number(hit.gap()),
                                Cells.text(names.label(hit.iri()).orElse("")));
            }
        });
    }
}
