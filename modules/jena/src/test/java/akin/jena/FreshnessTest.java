package akin.jena;

import static akin.jena.Fixtures.MOVED;
import static akin.jena.Fixtures.PREFIXES;
import static akin.jena.Fixtures.TREE;
import static akin.jena.Fixtures.add;
import static akin.jena.Fixtures.select;
import static akin.jena.Fixtures.update;
import static org.assertj.core.api.Assertions.assertThat;

import akin.api.Relations;
import akin.api.TermIndex;
import akin.jena.Fixtures.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.jena.graph.Node;
import org.apache.jena.query.TxnType;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.loader.DataLoader;
import org.apache.jena.tdb2.loader.LoaderFactory;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.apache.jena.vocabulary.RDFS;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An index is never stale. */
class FreshnessTest {
    private static final String BOTH_FORMS = "?p taxo:rada (:C :D) BIND(taxo:rada(:C, :D) AS ?f)";
    private static final String IN_GRAPH = "GRAPH :g { %s }";

    @TempDir
    private Path folder;

    /** rada(C, D) in both forms: in the default graph, under GRAPH, and under FROM. */
    private static void assertLinks(DatasetGraph dataset, int links) {
        for (String query : List.of("{ %s }", "{ GRAPH :g { %s } }", "FROM :g { %s }")) {
            assertThat(select(dataset, "SELECT ?p ?f " + query.formatted(BOTH_FORMS)))
                    .as(query)
                    .containsExactly(links + " " + links);
        }
    }

    private static String everywhere(String triples) {
        return triples + IN_GRAPH.formatted(triples);
    }

    private static String move(Kind kind, String from, String to) {
        String link = ":D rdfs:subClassOf ";
        return "DELETE DATA { %s GRAPH :g { %s } } ; INSERT DATA { %s GRAPH :g { %s } }"
                .formatted(kind.home(link + from), link + from, kind.home(link + to), link + to);
    }

    private static DatasetGraph tree(Kind kind) {
        return add(kind.with(TREE), IN_GRAPH.formatted(TREE));
    }

    @ParameterizedTest
    @EnumSource
    void aScoreFollowsUpdatesAndAborts(Kind kind) {
        DatasetGraph dataset = tree(kind);
        assertLinks(dataset, 2);

        dataset.begin(TxnType.WRITE);
        assertLinks(dataset, 2);
        update(dataset, move(kind, ":A", ":B"));
        assertLinks(dataset, 4);
        update(dataset, move(kind, ":B", ":C"));
        assertLinks(dataset, 1);
        dataset.abort();
        dataset.end();
        assertLinks(dataset, 2);

        update(dataset, move(kind, ":A", ":B"));
        assertLinks(dataset, 4);
    }

    @ParameterizedTest
    @EnumSource
    void aReaderKeepsItsOwnSnapshot(Kind kind) {
        DatasetGraph dataset = tree(kind);

        Txn.executeRead(dataset, () -> {
            CompletableFuture.runAsync(() -> {
                        update(dataset, move(kind, ":A", ":B"));
                        assertLinks(dataset, 4);
                    })
                    .join();
            assertLinks(dataset, 2);
        });

        assertLinks(dataset, 4);
    }

    @ParameterizedTest
    @EnumSource
    void eachOperationOfAnUpdateSeesThoseBeforeIt(Kind kind) {
        DatasetGraph dataset = tree(kind);
        String record = "INSERT { GRAPH :log { :%s :p ?p ; :f ?f } } WHERE { " + BOTH_FORMS + " }";

        update(
                dataset,
                record.formatted("before") + " ; " + move(kind, ":A", ":B") + " ; " + record.formatted("later"));

        assertThat(select(dataset, "SELECT ?when ?p ?f { GRAPH :log { ?when :p ?p ; :f ?f } } ORDER BY ?when"))
                .containsExactly("before 2 2", "later 4 4");
    }

    @ParameterizedTest
    @EnumSource
    void labelsAndOwnIcFollowUpdatesToo(Kind kind) {
        DatasetGraph dataset = kind.with(":C rdfs:subClassOf :R ; :ic 1 ; rdfs:label 'old' . :R :ic 0 .");
        String query = "SELECT (taxo:term('new') AS ?t) (taxo:ic(:C, 'ic=http://example.org/ic') AS ?ic) {}";
        assertThat(select(dataset, query)).containsExactly("- 1");

        update(
                dataset,
                "DELETE DATA { %s } ; INSERT DATA { %s }"
                        .formatted(kind.home(":C :ic 1"), kind.home(":C :ic 5 ; rdfs:label 'new'")));

        assertThat(select(dataset, query)).containsExactly("C 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "sequential", "phased", "parallel"})
    void aScoreFollowsABulkLoad(String name) {
        DatasetGraph dataset = add(DatabaseMgr.connectDatasetGraph(folder.toString()), everywhere(MOVED));
        assertLinks(dataset, 4);
        DataLoader loader =
                switch (name) {
                    case "basic" -> LoaderFactory.basicLoader(dataset, (format, values) -> {});
                    case "sequential" -> LoaderFactory.sequentialLoader(dataset, (format, values) -> {});
                    case "phased" -> LoaderFactory.phasedLoader(dataset, (format, values) -> {});
                    default -> LoaderFactory.parallelLoader(dataset, (format, values) -> {});
                };

        loader.startBulk();
        String link = ":D rdfs:subClassOf :A .";
        RDFParser.fromString(PREFIXES + link, Lang.TURTLE).parse(loader.stream());
        RDFParser.fromString(PREFIXES + IN_GRAPH.formatted(link), Lang.TRIG).parse(loader.stream());
        loader.finishBulk();

        assertLinks(dataset, 2);
        TDBInternal.expel(dataset);
    }

    @Test
    void aScoreFollowsCompactionAndReopening() {
        DatasetGraph dataset = add(DatabaseMgr.connectDatasetGraph(folder.toString()), everywhere(TREE));
        assertLinks(dataset, 2);

        update(dataset, move(Kind.TDB2_DEFAULT, ":A", ":B"));
        DatabaseMgr.compact(dataset, true);
        assertLinks(dataset, 4);
        update(dataset, move(Kind.TDB2_DEFAULT, ":B", ":C"));
        DatabaseMgr.compact(dataset, true);
        assertLinks(dataset, 1);

        update(dataset, move(Kind.TDB2_DEFAULT, ":C", ":A"));
        TDBInternal.expel(dataset);
        DatasetGraph reopened = DatabaseMgr.connectDatasetGraph(folder.toString());
        assertLinks(reopened, 2);
        TDBInternal.expel(reopened);
    }

    @ParameterizedTest
    @EnumSource
    void aWriteThatChangesNoFactKeepsTheIndex(Kind kind) {
        DatasetGraph dataset = tree(kind);
        TermIndex before = unionIndex(dataset);

        update(dataset, "INSERT DATA { GRAPH :notes { :x :seen :C } }");

        assertThat(unionIndex(dataset)).isSameAs(before);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MEMORY")
    void aWriteThatAReadingDoesNotAskAboutCostsNoReading(Kind kind) {
        DatasetGraph dataset = kind.with(TREE + ":x :seen :R .");
        IndexCache<List<Node>, List<Node>> cache = new IndexCache<>((facts, cancellation) -> facts, facts -> 0);
        List<String> readAfter = new ArrayList<>();

        for (String change : List.of(
                "INSERT :x :seen :A",
                "INSERT :x :seen :B",
                "INSERT :x :seen :C",
                "INSERT :x rdfs:subClassOf :R",
                "DELETE :x rdfs:subClassOf :R",
                "INSERT :x rdfs:subClassOf :R")) {
            update(dataset, change.substring(0, 6) + " DATA { " + kind.home(change.substring(6)) + " }");
            dataset.executeRead(() -> {
                GraphSource source = GraphSource.of(
                        dataset, kind == Kind.TDB2_UNION ? dataset.getUnionGraph() : dataset.getDefaultGraph());
                List<Node> children = cache.get(source, "", () -> {
                    readAfter.add(change);
                    List<Node> read = new ArrayList<>();
                    source.triples().forEach(RDFS.Nodes.subClassOf, (child, parent) -> read.add(child));
                    return read;
                });
                assertThat(children).hasSize(change.startsWith("INSERT :x rdfs") ? 8 : 7);
            });
        }

        assertThat(readAfter)
                .containsExactly("INSERT :x :seen :A", "INSERT :x :seen :B", "INSERT :x rdfs:subClassOf :R");
    }

    /** Memory has no snapshots, so it is read afresh each time. Each edit matters to one index, and to those built on it. */
    @Property(seed = "1", tries = 4, shrinking = ShrinkingMode.OFF)
    void afterAnyEditsTdb2AnswersAsMemoryDoes(@ForAll long seed) {
        List<String> edits = List.of(
                ":D rdfs:subClassOf :B",
                ":E :partOf :C",
                ":E :within :D",
                ":within rdfs:label 'part of'",
                ":U owl:deprecated true",
                ":U rdfs:label 'name'",
                ":V skos:notation 'name'",
                ":x taxo:annotation 'name'",
                ":y taxo:annotation :U",
                ":y taxo:annotation 'ex:E'",
                ":x :seen :y",
                ":p :age 9",
                ":part :size 2",
                ":r a :Visit ; :age 3 ; rdfs:label 'third'");
        List<String> queries = List.of(
                "?s taxo:rada (:E :D)",
                "VALUES ?n { 'name' 'A' } ?t taxo:term (?n)",
                "(?e ?s) taxo:search ((:C) 5 'ic=corpus')",
                "?s taxo:compare (:x :y)",
                "(?h ?n ?s ?w) <urn:akin:wsim#nearest> (:q 5 'numbers=range')",
                "?s <urn:akin:wsim#similarity> ('third' :q)");
        String start = TREE + ":x taxo:annotation :D . :y taxo:annotation :B ."
                + ":p a :Visit ; :age 1 ; :has [ :of :part ] . :q a :Visit ; :age 2 ; :has [ :of :part ] . :part :size 1 .";
        Map<Kind, DatasetGraph> datasets = new EnumMap<>(Kind.class);
        Arrays.stream(Kind.values()).forEach(kind -> datasets.put(kind, kind.with(start)));
        Random random = new Random(seed);

        for (int step = 0; step < 100; step++) {
            String verb = random.nextBoolean() ? "INSERT" : "DELETE";
            String edit = edits.get(random.nextInt(edits.size()));
            String query = "SELECT * { " + queries.get(random.nextInt(queries.size())) + " }";
            boolean prefix = step == 30;
            datasets.forEach((kind, dataset) -> {
                update(dataset, verb + " DATA { " + kind.home(edit) + " }");
                if (prefix) {
                    dataset.executeWrite(() -> dataset.prefixes().add("ex", "http://example.org/"));
                }
            });
            assertThat(datasets.values().stream()
                            .map(dataset -> select(dataset, query))
                            .distinct())
                    .as("%s after step %d", query, step)
                    .hasSize(1);
        }
    }

    private static TermIndex unionIndex(DatasetGraph dataset) {
        return Txn.calculateRead(
                dataset, () -> GraphSource.of(dataset, dataset.getUnionGraph()).terms(Relations.DEFAULT));
    }
}
