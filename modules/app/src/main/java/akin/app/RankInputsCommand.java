package akin.app;

import akin.api.Iris;
import akin.api.ranking.RankSettings;
import akin.api.ranking.Vertices;
import akin.jena.RankGraphs;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.OptionalInt;
import java.util.StringJoiner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "inputs",
        description = "List each term's rate and vector, as 'train' with the same flags would see them.")
final class RankInputsCommand extends Subcommand {
    @Mixin
    private RateOptions rateOptions;

    @Mixin
    private RankOptions rankOptions;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        RankSettings settings = rankOptions.parse();
        rateOptions.check();
        data.read(console(), source -> {
            RankGraphs view = new RankGraphs(source);
            RateOptions.Rated rated = rateOptions.read(view, settings, console());
            Vertices vertices = view.vertices(settings);
            console().printRow("term", "rate", "vector");
            for (int term : rated.scope().terms()) {
                OptionalInt rate = rated.rates().of(term);
                StringJoiner vector = new StringJoiner(" ");
                for (float value : vertices.vector(term, source.cancellation())) {
                    vector.add(NumberOutput.toString(value, true));
                }
                console()
                        .printRow(
                                Cells.text(
                                        Iris.shorten(vertices.terms().iri(term).orElseThrow())),
                                rate.isPresent() ? Integer.toString(rate.getAsInt()) : "",
                                vector.toString());
            }
        });
    }
}
