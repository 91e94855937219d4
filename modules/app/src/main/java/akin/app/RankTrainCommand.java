package akin.app;

import akin.api.ranking.Examples;
import akin.api.ranking.RankModel;
import akin.api.ranking.RankSettings;
import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.jena.GraphSource;
import akin.jena.ModelWriter;
import akin.jena.RankGraphs;
import akin.jena.sparql.Krank;
import org.apache.jena.graph.Node;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFWriter;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "train", description = "Learn a model, and put it into the store; with no store, print it as TriG.")
final class RankTrainCommand extends Subcommand {
    @Option(
            names = "--model",
            paramLabel = "IRI",
            required = true,
            order = 1,
            description = "The name of the model and of its graph. An earlier model of this name is replaced.")
    private String iri = "";

    @Mixin
    private RateOptions rateOptions;

    @Mixin
    private RankOptions rankOptions;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        Node name = LoadCommand.graphName("--model", iri);
        RankSettings settings = rankOptions.parse();
        rateOptions.check();
        DatasetGraph dataset = data.open(console());
        RankModel model = Txn.calculateRead(dataset, () -> {
            ModelWriter.requireRoom(dataset, name);
            RankGraphs view = new RankGraphs(GraphSource.of(dataset, dataset.getUnionGraph()));
            Examples examples = rateOptions.read(view, settings, console()).examples(settings, console());
            return RankModel.train(examples, settings, rankOptions.threads(), Cancellation.NEVER, console());
        });
        if (!data.hasStore()) {
            print(model, name);
        } else if (isStrict() && console().hasWarned()) {
            throw new BadDataException("no model is stored, since --strict allows no warning");
        } else {
            Txn.executeWrite(dataset, () -> ModelWriter.store(model, name, dataset));
            console().printRow("model", "trees");
            console()
                    .printRow(
                            Cells.text(name.getURI()),
                            Integer.toString(model.forest().trees().size()));
        }
    }

    private void print(RankModel model, Node name) {
        StreamRDF out = StreamRDFWriter.getWriterStream(console().out(), RDFFormat.TRIG_BLOCKS);
        out.start();
        out.prefix("krank", Krank.NAMESPACE);
        ModelWriter.write(model, name, out);
        out.finish();
    }
}
