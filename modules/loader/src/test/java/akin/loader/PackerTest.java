package akin.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.Reporter;
import akin.taxonomy.TermMeasure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sparql.sse.SSE;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.apache.jena.vocabulary.RDFS;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A packed store is one that TDB2 could have made by inserting. */
class PackerTest extends LoaderFixture {
    private static final Loader.Settings PLAIN = new Loader.Settings(Optional.empty(), false, false, false);

    private final Random random = new Random(1);

    private Node iri(int among) {
        return NodeFactory.createURI("urn:x:" + random.nextInt(among));
    }

    private Quad quad() {
        String number = Integer.toString(random.nextInt(400) - 200);
        Node object =
                switch (random.nextInt(7)) {
                    case 0 -> NodeFactory.createLiteralDT(number, XSDDatatype.XSDinteger);
                    case 1 -> NodeFactory.createLiteralDT(number + ".5e0", XSDDatatype.XSDdouble);
                    case 2 -> NodeFactory.createLiteralDT(number + "0".repeat(25), XSDDatatype.XSDdecimal);
                    case 3 -> NodeFactory.createLiteralLang("é" + number, "fr");
                    case 4 -> NodeFactory.createBlankNode(number);
                    case 5 -> NodeFactory.createTripleTerm(iri(9), iri(9), iri(9));
                    default -> iri(3_000);
                };
        return Quad.create(iri(3), iri(3_000), iri(5), object);
    }

    private static Set<Quad> find(DatasetGraph dataset, Quad quad, int wild) {
        return dataset.calculateRead(() -> dataset.stream(
                        (wild & 1) == 0 ? quad.getGraph() : Node.ANY,
                        (wild & 2) == 0 ? quad.getSubject() : Node.ANY,
                        (wild & 4) == 0 ? quad.getPredicate() : Node.ANY,
                        (wild & 8) == 0 ? quad.getObject() : Node.ANY)
                .collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 256, 8_000})
    void everyIndexFindsTheSameBeforeAndAfterMoreWrites(int size) {
        List<Quad> quads = Stream.generate(this::quad).limit(size).toList();
        DatasetGraph content = Store.inMemory();
        quads.forEach(content::add);
        store.executeWrite(() -> quads.forEach(store::add));

        DatasetGraph packed = Store.temporary(content, warnings::add);

        for (int round = 0; round < 2; round++) {
            for (int wild = 0; wild < 16; wild++) {
                Quad probe = quads.get(random.nextInt(size));
                assertThat(SetUtils.disjunction(find(packed, probe, wild), find(store, probe, wild)))
                        .as("%s, wild %d", probe, wild)
                        .isEmpty();
            }
            List<Quad> more = Stream.generate(this::quad).limit(1_000).toList();
            for (DatasetGraph each : List.of(store, packed)) {
                each.executeWrite(() -> {
                    more.forEach(each::add);
                    quads.subList(0, size / 10).forEach(each::delete);
                });
            }
        }
    }

    @Test
    void aNewStoreKeepsItsRecordsAndPrefixesAndClearsAKilledLoadAway() throws IOException {
        Path db = Files.createDirectories(folder.resolve("db/.packing/Data-0001"))
                .getParent()
                .getParent();
        Input file = file("a.ttl", PREFIXES + ":a rdfs:subClassOf :b .");

        Loader.load(List.of(file), db, PLAIN, warnings::add);

        assertThat(db.resolve(".packing")).doesNotExist();
        store = Store.open(db);
        assertThat(score(TermMeasure.RADA, ":a", ":b")).isEqualTo(1);
        assertThat(Loader.load(List.of(file), db, PLAIN, warnings::add))
                .singleElement()
                .extracting(Loader.Loaded::status)
                .isEqualTo(Loader.Status.REPLACED);
    }

    private Input links(String name, int count) {
        return file(
                name,
                IntStream.range(0, count)
                        .mapToObj(term -> ":%s%d rdfs:subClassOf :%1$s .".formatted(name.charAt(0), term))
                        .collect(Collectors.joining("\n", PREFIXES, "")));
    }

    private static Set<Quad> contentOf(Path db) {
        DatasetGraph opened = Store.open(db);
        try {
            return opened.calculateRead(() -> opened.stream().collect(Collectors.toSet()));
        } finally {
            TDBInternal.expel(opened);
        }
    }

    @Test
    void aLargeLoadWritesAStoreAnewAndKeepsAllThatItHad() throws IOException {
        Quad price = SSE.parseQuad("(<urn:x:shop> <urn:x:tea> <urn:x:price> 1.50)");
        Path db = folder.resolve("db");
        DatasetGraph old = Store.openOrCreate(db);
        old.executeWrite(() -> {
            Stream.generate(this::quad).limit(2_000).forEach(old::add);
            old.getDefaultGraph().add(quad().asTriple());
            old.add(price);
            old.prefixes().add("kept", "urn:kept:");
        });
        TDBInternal.expel(old);
        Set<Quad> before = contentOf(db);
        Files.createDirectory(db.resolve("Data-0002-tmp"));

        Loader.load(List.of(links("a.ttl", 25_000)), db, PLAIN, warnings::add);
        Loader.load(List.of(links("a.ttl", 21_000)), db, PLAIN, warnings::add);
        assertThatThrownBy(() -> Loader.load(List.of(links("again.ttl", 20_000)), db, PLAIN, warnings::add))
                .hasMessageContaining("--merge");

        assertThat(Store.entries(db)).containsExactly("Data-0003");
        Set<Quad> after = contentOf(db);
        assertThat(SetUtils.difference(before, after)).isEmpty();
        assertThat(after.stream()
                        .filter(quad -> quad.getPredicate().equals(RDFS.Nodes.subClassOf))
                        .count())
                .isEqualTo(21_000);
        store = Store.open(db);
        assertThat(store.calculateRead(() -> store.prefixes().get("kept"))).isEqualTo("urn:kept:");
        assertThat(store.calculateRead(() -> store.contains(price))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"open", "settings", "rights", "link", "long texts"})
    void aStoreThatANewFolderWouldNotSuitIsAddedToInPlace(String cause) throws IOException {
        Path db = folder.resolve("db");
        Path data = db.resolve("Data-0001");
        String text = "word ".repeat(cause.equals("long texts") ? 2_000_000 : 1);
        Loader.load(List.of(file("a.ttl", PREFIXES + ":a :b '" + text + "' .")), db, PLAIN, warnings::add);
        switch (cause) {
            case "open" -> store = Store.open(db);
            case "settings" -> Files.createFile(data.resolve("fixed.opt"));
            case "rights" -> Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwx--x---"));
            case "link" -> Files.createSymbolicLink(data, Files.move(data, folder.resolve("elsewhere")));
            default -> {}
        }

        Loader.load(List.of(links("b.ttl", 20_000)), db, PLAIN, warnings::add);

        assertThat(Store.entries(db)).containsExactly("Data-0001");
        assertThat(contentOf(db).size()).isGreaterThan(20_000);
    }

    @Test
    void loadsFromSeveralThreadsAllLand() {
        Path db = folder.resolve("db");
        Loader.load(List.of(links("a.ttl", 1)), db, PLAIN, warnings::add);
        Input small = links("c.ttl", 1);
        CompletableFuture<Void> packing = new CompletableFuture<>();
        CompletableFuture<?> other = packing.thenRunAsync(() -> Loader.load(List.of(small), db, PLAIN, warning -> {}));

        Loader.load(List.of(links("b.ttl", 20_000)), db, PLAIN, new Reporter() {
            @Override
            public void warn(String message) {}

            @Override
            public Task begin(String name, long total) {
                if (name.equals("Storing")) {
                    packing.complete(null);
                }
                return Reporter.super.begin(name, total);
            }
        });
        other.join();

        assertThat(contentOf(db).stream()
                        .map(quad -> quad.getGraph().toString())
                        .distinct())
                .contains("urn:akin:graph:a.ttl", "urn:akin:graph:b.ttl", "urn:akin:graph:c.ttl");
    }

    @Test
    void aHugeIntegerIsPackedWholeAndNeverInsertedInPart() {
        String huge = "123456789012345678901234567890";
        Input file = file("a.ttl", PREFIXES + ":a :b " + huge + " .");
        Loader.load(List.of(file), folder.resolve("db"), PLAIN, warnings::add);
        store = Store.open(folder.resolve("db"));

        assertThatThrownBy(() -> load(file)).hasMessageContainingAll("a.ttl", huge);
        assertThatThrownBy(() -> load(file("b.ttl", PREFIXES + "<< :a :b " + huge + " >> :c :d .")))
                .hasMessageContainingAll("b.ttl", huge);
        assertThat(store.calculateRead(
                        () -> store.getUnionGraph().find().next().getObject().getLiteralLexicalForm()))
                .isEqualTo(huge);
    }

    @Test
    void aRefusedLoadMakesNoStore() {
        List<Input> twins = List.of(file("a.obo", OBO), file("b.obo", OBO));

        assertThatThrownBy(() -> Loader.load(twins, folder.resolve("db"), PLAIN, warnings::add))
                .hasMessageContaining("--merge");
        assertThat(folder.resolve("db")).doesNotExist();
    }
}
