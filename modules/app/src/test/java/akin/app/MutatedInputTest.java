package akin.app;

import static akin.app.Shell.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import akin.core.BadDataException;
import akin.loader.Input;
import akin.loader.Loader;
import akin.loader.Store;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.out.NodeFmtLib;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every parser meets damaged forms of a sound sample. {@code -Dakin.mutations=5000} tries more of each. */
class MutatedInputTest {
    private static final int MUTATIONS = Integer.getInteger("akin.mutations", 60);
    private static final Path SAMPLES = ROOT.resolve("modules/app/src/test/resources/samples");
    private static final Path OF_LOADER = ROOT.resolve("modules/loader/src/test/resources/akin/loader");

    @TempDir
    private Path folder;

    static Stream<Path> files() throws IOException {
        List<String> ownTests = List.of("catalog-v001.xml", "rates.tsv", "ratings.csv");
        return Stream.of(
                        Files.list(SAMPLES),
                        Files.list(OF_LOADER),
                        Stream.of(ROOT.resolve("ontologies/records/patients.csv")))
                .flatMap(paths -> paths)
                .filter(file -> !ownTests.contains(file.getFileName().toString()))
                .sorted();
    }

    private static void assertSound(String sample, int mutations, Function<String, Trial> reader) {
        assertThat(reader.apply(sample).refusal()).as("the sample itself").isEmpty();
        Map<String, String> faults = new TreeMap<>();
        List<String> refusals = new ArrayList<>();
        Mutator mutator = new Mutator(sample.hashCode());
        for (int number = 0; number < mutations; number++) {
            String mutated = mutator.mutate(sample);
            Trial trial = reader.apply(mutated);
            String change = "\nmutation " + number + ", from '"
                    + StringUtils.abbreviate(StringUtils.difference(sample, mutated), 40) + "': ";
            trial.fault().ifPresent(fault -> faults.putIfAbsent(fault.replaceAll("(?s).* at ", ""), change + fault));
            trial.refusal().ifPresent(refusals::add);
        }
        assertThat(faults.values()).isEmpty();
        assertThat(refusals).as("some mutations do harm").isNotEmpty();
    }

    private Path write(Path name, String text) {
        return Uncheck.get(
                () -> Files.write(folder.resolve(name.getFileName()), text.getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @MethodSource
    void files(Path sample) throws IOException {
        assertSound(
                Files.readString(sample), MUTATIONS, text -> Trial.ofLoading(write(sample, text), Store.inMemory()));
    }

    @Test
    void catalogs() throws IOException {
        Path sample = SAMPLES.resolve("catalog-v001.xml");
        write(Path.of("one.nt"), "<urn:x:a> <urn:x:b> <urn:x:c> .");
        Path importer = write(
                Path.of("main.ttl"), Http.PREFIXES + ":o owl:imports <urn:x:one>, <urn:y:one.nt>, <urn:y:é%5B> .");

        assertSound(Files.readString(sample), MUTATIONS, text -> {
            write(sample, text);
            return Trial.ofLoading(importer, Store.inMemory());
        });
    }

    @ParameterizedTest
    @CsvSource({"rates.tsv, rank inputs --rates", "ratings.csv, evaluate"})
    void tablesOfCommands(String name, String command) throws IOException {
        Path sample = SAMPLES.resolve(name);

        assertSound(
                Files.readString(sample),
                MUTATIONS / 4,
                text -> Trial.of(() -> {
                    Run run = Run.of(Stream.concat(
                                    Stream.of(command.split(" ")),
                                    Stream.of(write(sample, text), "--data", OF_LOADER.resolve("tiny.obo")))
                            .map(Object::toString)
                            .toArray(String[]::new));
                    if (run.status() != 0) {
                        throw new BadDataException(run.err().strip());
                    }
                }));
    }

    private static DatasetGraph load(Path file) {
        DatasetGraph dataset = Store.inMemory();
        Loader.fill(List.of(Input.of(file)), dataset, warning -> {});
        return dataset;
    }

    private static void ask(DatasetGraph dataset, String pattern) {
        QueryExec.dataset(dataset)
                .query(Http.PREFIXES + "SELECT * { GRAPH <urn:x-arq:UnionGraph> { " + pattern + " } }")
                .table();
    }

    /** Only the values are damaged, since the syntax around them is Jena's to read. */
    @Test
    void storedModels() {
        DatasetGraph dataset = load(FirstVersionTest.TRIG);
        Graph model = dataset.getGraph(NodeFactory.createURI("http://example.org/model"));
        List<Triple> stated =
                model.stream().filter(triple -> triple.getObject().isLiteral()).toList();
        String sample = stated.stream()
                .map(triple -> triple.getObject().getLiteralLexicalForm())
                .collect(Collectors.joining("\n"));

        assertSound(
                sample,
                MUTATIONS * 4,
                text -> Trial.of(() -> {
                    List<String> values = text.lines().toList();
                    stated.forEach(triple -> model.remove(triple.getSubject(), triple.getPredicate(), Node.ANY));
                    for (int i = 0; i < Math.min(values.size(), stated.size()); i++) {
                        model.add(
                                stated.get(i).getSubject(),
                                stated.get(i).getPredicate(),
                                NodeFactory.createLiteralString(values.get(i)));
                    }
                    ask(dataset, "(?hit ?gap) krank:nearest ('T:C' :model 3)");
                }));
    }

    private static String literal(String text) {
        return NodeFmtLib.strNT(NodeFactory.createLiteralString(text));
    }

    /** Each line of the text is one string in the call. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (?h ?s) taxo:nearest (%s 3 %s)       | T:C / measure=alMubaidNguyen / alpha=2.5 / beta=1 / under=T:R / min=0.5
            (?h ?s) taxo:nearest (%s 3 %s)       | café / ic=corpus / relations=is_a,urn:x:p / exclude-evidence=IEA,ISS
            (?k ?v) taxo:explain (%s 'T:D' %s)   | <http://purl.obolibrary.org/obo/T_C> / ic=sanchez / via=urn:x:via
            (?t ?l) taxo:suggest (%s 3 %s)       | caf t:c / under=T:R
            ?p taxo:pValue (%s 'DB:g1' %s)       | T:C, T:D T:E / samples=9 / seed=-1 / combine=bma
            (?t ?r) taxo:reduce (%s 0.5 %s)      | G2 / linkage=average / p=urn:x:p
            (?h ?r ?s ?w) wsim:nearest (%s 3 %s) | r1 / decay=0.25 / labels=lin / numbers=range / ignore=on,rdfs:seeAlso / threshold=0.1
            (?h ?g) krank:nearest (%s :model 3 %s) | T:C / under=T:R / graph=http://purl.obolibrary.org/obo/tiny.owl
            (?k ?v) krank:explain (%s 'T:D' %s)  | T:C / threshold=0.5 / scoring=fixed / seed=1
            """)
    void namesAndOptions(String call, String strings) {
        DatasetGraph dataset = load(FirstVersionTest.TRIG);

        assertSound(
                strings.replace(" / ", "\n"),
                MUTATIONS,
                text -> Trial.of(() -> {
                    List<String> literals = Stream.of(text.split("\n", -1))
                            .map(MutatedInputTest::literal)
                            .toList();
                    ask(
                            dataset,
                            call.formatted(literals.get(0), String.join(" ", literals.subList(1, literals.size()))));
                }));
    }
}
