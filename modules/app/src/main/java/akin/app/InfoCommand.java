package akin.app;

import akin.api.Corpus;
import akin.api.EntityIndex;
import akin.api.Iris;
import akin.api.NameIndex;
import akin.api.Relations;
import akin.api.TermIndex;
import akin.jena.GraphSource;
import akin.loader.Checkup;
import akin.loader.LoadRecord;
import akin.loader.Ontologies;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.Taxonomy;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "info", description = "Check the graphs and taxonomies: sizes, versions, flaws, and what was skipped.")
final class InfoCommand extends Subcommand {
    private static final int MOST_LISTED = 100;

    @Option(
            names = "--relations",
            paramLabel = "LIST",
            completionCandidates = MeasureOptions.RelationNames.class,
            description = MeasureOptions.RELATIONS_HELP)
    private String relationList = Relations.DEFAULT.toString();

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        Relations relations = Relations.parse(relationList);
        DatasetGraph dataset = data.open(console());
        Txn.executeRead(dataset, () -> {
            GraphSource source = GraphSource.of(dataset, dataset.getUnionGraph());
            TermIndex terms = source.terms(relations);
            console().printRow("kind", "name", "key", "value");
            printGraphs(dataset);
            Checkup checkup = Checkup.of(dataset.getUnionGraph(), source, relations);
            printTaxonomies(terms, source.names(relations), checkup);
            for (List<String> cycle : terms.cycles()) {
                print("cycle", Iris.shorten(cycle.get(0)), "members", list(cycle));
            }
            checkup.undeclaredParents()
                    .forEach((parent, children) ->
                            print("undeclared parent", Iris.shorten(parent), "children", list(children)));
            checkup.obsoleteParents()
                    .forEach((parent, children) ->
                            print("obsolete term", Iris.shorten(parent), "children", list(children)));
            checkup.obsoleteAnnotations()
                    .forEach((term, count) -> print("obsolete term", Iris.shorten(term), "annotated entities", count));
            EntityIndex entities = source.entities(relations, Corpus.DEFAULT);
            if (!entities.all().isEmpty()) {
                print("annotations", "", "entities", entities.all().size());
                print("annotations", "", "annotated entities", entities.annotatedCount());
                print("annotations", "", "annotations", entities.annotationCount());
                entities.doubts().forEach(doubt -> print("annotations", "", "warning", doubt));
            }
            print("all", "", "live terms", terms.iris().size());
            print("all", "", "obsolete and alternative ids", terms.retiredCount());
            print("all", "", "skipped links to obsolete terms", terms.linksToObsoleteTerms());
        });
    }

    private void printGraphs(DatasetGraph dataset) {
        List<LoadRecord> records = LoadRecord.all(dataset);
        Set<String> loaded = new Ontologies(dataset).names();
        List<Node> graphs = Iter.asStream(dataset.listGraphNodes())
                .sorted(Comparator.comparing(Node::toString))
                .toList();
        for (Node node : graphs) {
            Graph graph = dataset.getGraph(node);
            String name = node.toString();
            print("graph", name, "triples", graph.size());
            Ontologies.versions(graph).forEach(version -> print("graph", name, "version", version));
            records.stream().filter(record -> record.graph().equals(node)).forEach(record -> {
                record.files().forEach(file -> print("graph", name, "file", file));
                record.warnings().forEach(warning -> print("graph", name, "warning", warning));
            });
            Ontologies.imports(graph).stream()
                    .filter(iri -> !loaded.contains(iri))
                    .forEach(iri -> print("graph", name, "skipped import", iri));
        }
    }

    private void printTaxonomies(TermIndex terms, NameIndex names, Checkup checkup) {
        Map<Taxonomy, Long> cycles = count(terms.cycles().stream(), terms);
        Map<Taxonomy, Long> undeclared = count(checkup.undeclaredParents().values().stream(), terms);
        Map<Taxonomy, Long> obsolete = count(checkup.obsoleteParents().values().stream(), terms);
        for (Taxonomy taxonomy : terms.hierarchy().taxonomies()) {
            String name = printShape(taxonomy, terms, names);
            print("taxonomy", name, "cycles", cycles.getOrDefault(taxonomy, 0L));
            print("taxonomy", name, "undeclared parents", undeclared.getOrDefault(taxonomy, 0L));
            print("taxonomy", name, "obsolete parents", obsolete.getOrDefault(taxonomy, 0L));
        }
    }

    /** How many of some groups of terms reach into each taxonomy. */
    private static Map<Taxonomy, Long> count(Stream<? extends Collection<String>> groups, TermIndex terms) {
        return groups.flatMap(group -> group.stream()
                        .map(iri -> terms.hierarchy().taxonomy(terms.term(iri)))
                        .distinct())
                .collect(Collectors.groupingBy(taxonomy -> taxonomy, Collectors.counting()));
    }

    private static String list(Collection<String> iris) {
        return iris.stream().limit(MOST_LISTED).map(Iris::shorten).collect(Collectors.joining(" "))
                + (iris.size() > MOST_LISTED ? " and " + (iris.size() - MOST_LISTED) + " more" : "");
    }

    /** Returns its name. A taxonomy goes by its root or, if that is virtual, by its first top term. */
    private String printShape(Taxonomy taxonomy, TermIndex terms, NameIndex names) {
        Hierarchy hierarchy = terms.hierarchy();
        int topDepth = terms.iri(taxonomy.root()).isPresent() ? 0 : 1;
        List<String> tops = IntStream.range(taxonomy.root(), taxonomy.end())
                .filter(term -> hierarchy.depth(term) == topDepth)
                .mapToObj(term -> terms.iri(term).orElseThrow())
                .sorted()
                .toList();
        String name = Iris.shorten(tops.get(0));
        print(
                "taxonomy",
                name,
                "root",
                topDepth == 0 ? names.label(tops.get(0)).orElse(name) : "virtual, over " + tops.size() + " top terms");
        print("taxonomy", name, "terms", taxonomy.size());
        print("taxonomy", name, "leaves", taxonomy.leaves());
        print("taxonomy", name, "depth", taxonomy.levels() - 1);
        print("taxonomy", name, "tops", list(tops));
        return name;
    }

    private void print(String kind, String name, String key, long value) {
        print(kind, name, key, Long.toString(value));
    }

    private void print(String kind, String name, String key, String value) {
        console().printRow(kind, Cells.text(name), key, Cells.text(value));
    }
}
