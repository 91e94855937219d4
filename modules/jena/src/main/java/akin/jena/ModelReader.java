package akin.jena;

import akin.api.ranking.RankModel;
import akin.api.ranking.RankOption;
import akin.api.ranking.RankSettings;
import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.ranking.Forest;
import akin.ranking.RankingTree;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;

/** What a graph states of the model that it is named after. Equal statements make equal models. */
record ModelReader(Node name, Map<Slot, List<Node>> values) {
    /** A subject and a property. */
    record Slot(Node subject, String property) {}

    private static final int BYTES_PER_VALUE = 200;
    private static final int BYTES_PER_CHARACTER = 4;

    static boolean isModel(Triples triples, Node name) {
        return triples.objects(name, RDF.Nodes.type).contains(NodeFactory.createURI(ModelTerms.MODEL));
    }

    static ModelReader read(Triples triples, Node name) {
        Map<Slot, List<Node>> values = new HashMap<>();
        for (String property : ModelTerms.PROPERTIES) {
            triples.forEach(
                    NodeFactory.createURI(property),
                    (subject, value) -> values.computeIfAbsent(
                                    new Slot(subject, property), unused -> new ArrayList<>(1))
                            .add(value));
        }
        return new ModelReader(name, values);
    }

    long estimateBytes() {
        return values.values().stream()
                .flatMap(List::stream)
                .mapToLong(value -> BYTES_PER_VALUE
                        + (value.isLiteral()
                                ? (long) BYTES_PER_CHARACTER
                                        * value.getLiteralLexicalForm().length()
                                : 0))
                .sum();
    }

    RankModel model() {
        try {
            String format = text(name, ModelTerms.FORMAT_VERSION);
            if (!format.equals(Integer.toString(ModelTerms.FORMAT))) {
                throw new BadDataException(
                        "the model " + name + " has format version " + format + ", and this Akin reads version "
                                + ModelTerms.FORMAT + "; use a newer Akin, or train it again");
            }
            Map<RankOption, String> texts = new EnumMap<>(RankOption.class);
            for (RankOption option : RankOption.values()) {
                texts.put(option, text(name, ModelTerms.of(option)));
            }
            RankSettings settings = RankSettings.parse(texts);
            List<Node> trees = values.getOrDefault(new Slot(name, ModelTerms.TREE), List.of());
            int count = Integer.parseInt(text(name, ModelTerms.TREE_COUNT));
            if (trees.size() != count) {
                throw new IllegalArgumentException("it has " + trees.size() + " of its " + count + " trees");
            }
            return new RankModel(
                    settings,
                    new Forest(trees.stream()
                            .map(tree -> tree(tree, settings.transform().size()))
                            .toList()));
        } catch (IllegalArgumentException | WrongCallException e) {
            throw new BadDataException("the model " + name + " is damaged: " + e.getMessage() + "; train it again", e);
        }
    }

    private RankingTree tree(Node tree, int coefficients) {
        List<RankingTree.Cut> cuts = new ArrayList<>();
        String text = text(tree, ModelTerms.CUTS);
        for (String written : text.isEmpty() ? new String[0] : text.split(",", -1)) {
            String[] numbers = written.strip().split(" ", -1);
            RankingTree.Cut cut = numbers.length == 4 ? cut(numbers) : null;
            if (cut == null
                    || cut.coordinate() < 0
                    || cut.coordinate() >= coefficients
                    || !Float.isFinite(cut.threshold())) {
                throw new IllegalArgumentException("cut " + cuts.size() + " of " + tree + " is no cut");
            }
            cuts.add(cut);
        }
        return new RankingTree(
                Integer.parseInt(text(tree, ModelTerms.HIGHER_RATE)),
                Integer.parseInt(text(tree, ModelTerms.LOWER_RATE)),
                cuts);
    }

    private static RankingTree.Cut cut(String[] numbers) {
        return new RankingTree.Cut(
                Integer.parseInt(numbers[0]),
                Float.parseFloat(numbers[1]),
                Integer.parseInt(numbers[2]),
                Integer.parseInt(numbers[3]));
    }

    private String text(Node subject, String property) {
        List<Node> found = values.getOrDefault(new Slot(subject, property), List.of());
        if (found.size() != 1 || !found.get(0).isLiteral()) {
            throw new IllegalArgumentException(subject + " needs one literal as its " + property);
        }
        return found.get(0).getLiteralLexicalForm();
    }
}
