package akin.jena;

import akin.api.ranking.RankModel;
import akin.api.ranking.RankOption;
import akin.core.WrongCallException;
import akin.ranking.RankingTree;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDF;

/** Writes a ranking model as RDF, in the named graph whose IRI names it. */
public final class ModelWriter {
    /** Nine digits name any float. Float.toString would not do, since its digits differ between JDKs. */
    private static final MathContext FLOAT_DIGITS = new MathContext(9);

    private final Node name;
    private final StreamRDF out;

    private ModelWriter(Node name, StreamRDF out) {
        this.name = name;
        this.out = out;
    }

    /** Sends the quads, in the same order every time. */
    public static void write(RankModel model, Node name, StreamRDF out) {
        new ModelWriter(name, out).write(model);
    }

    /** Refuses a graph that holds anything, unless that is a model of the same name. */
    public static void requireRoom(DatasetGraph dataset, Node name) {
        GraphSource graph = GraphSource.of(dataset, dataset.getUnionGraph()).graph(name);
        if (!graph.isEmpty() && !ModelReader.isModel(graph.triples(), name)) {
            throw new WrongCallException(
                    "the graph " + name + " holds data that is no model; give the model another IRI");
        }
    }

    /** Replaces any model of this name, and keeps whatever else its graph says. Call it in a write transaction. */
    public static void store(RankModel model, Node name, DatasetGraph dataset) {
        requireRoom(dataset, name);
        Graph graph = dataset.getGraph(name);
        ModelTerms.PROPERTIES.forEach(property -> graph.remove(Node.ANY, NodeFactory.createURI(property), Node.ANY));
        write(model, name, StreamRDFLib.dataset(dataset));
    }

    private void write(RankModel model) {
        List<RankingTree> trees = model.forest().trees();
        add(name, RDF.type.getURI(), NodeFactory.createURI(ModelTerms.MODEL));
        add(name, ModelTerms.FORMAT_VERSION, whole(Integer.toString(ModelTerms.FORMAT)));
        for (RankOption option : RankOption.values()) {
            String text = model.settings().text(option);
            add(name, ModelTerms.of(option), option.isNumber() ? whole(text) : NodeFactory.createLiteralString(text));
        }
        add(name, ModelTerms.TREE_COUNT, whole(Integer.toString(trees.size())));
        IntStream.range(0, trees.size()).forEach(number -> add(name, ModelTerms.TREE, tree(number)));
        for (int number = 0; number < trees.size(); number++) {
            RankingTree tree = trees.get(number);
            add(tree(number), ModelTerms.HIGHER_RATE, whole(Integer.toString(tree.higherRate())));
            add(tree(number), ModelTerms.LOWER_RATE, whole(Integer.toString(tree.lowerRate())));
            String cuts = tree.cuts().stream().map(ModelWriter::text).collect(Collectors.joining(", "));
            add(tree(number), ModelTerms.CUTS, NodeFactory.createLiteralString(cuts));
        }
    }

    private Node tree(int number) {
        return NodeFactory.createURI(name.getURI() + "/tree/" + number);
    }

    private static String text(RankingTree.Cut cut) {
        return cut.coordinate() + " " + new BigDecimal(cut.threshold(), FLOAT_DIGITS) + " " + cut.below() + " "
                + cut.above();
    }

    private static Node whole(String digits) {
        return NodeFactory.createLiteralDT(digits, XSDDatatype.XSDinteger);
    }

    private void add(Node subject, String property, Node value) {
        out.quad(Quad.create(name, subject, NodeFactory.createURI(property), value));
    }
}
