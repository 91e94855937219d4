package akin.loader;

import akin.api.Options;
import akin.api.Similarity;
import akin.core.Cancellation;
import akin.jena.GraphSource;
import akin.taxonomy.TermMeasure;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.junit.jupiter.api.io.TempDir;

/** A folder for files, a TDB2 store, and the warnings that loading gave. */
abstract class LoaderFixture {
    static final String OBO =
            Uncheck.get(() -> IOUtils.resourceToString("/akin/loader/tiny.obo", StandardCharsets.UTF_8));
    static final String PREFIXES = """
            @prefix : <http://example.org/> .
            @prefix obo: <http://purl.obolibrary.org/obo/> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            """;

    final List<String> warnings = new ArrayList<>();
    DatasetGraph store = Store.temporary();

    @TempDir
    Path folder;

    Input file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Input file(String name, byte[] bytes) {
        Path file = folder.resolve(name);
        return Input.of(Uncheck.get(() -> {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        }));
    }

    List<Loader.Loaded> load(Input... inputs) {
        return load(null, false, inputs);
    }

    List<Loader.Loaded> load(String graph, boolean merge, Input... inputs) {
        return Loader.load(
                List.of(inputs),
                store,
                new Loader.Settings(Optional.ofNullable(graph).map(NodeFactory::createURI), merge, false, false),
                warnings::add);
    }

    <T> T ask(TermMeasure measure, Function<Similarity, T> question) {
        return Txn.calculateRead(
                store,
                () -> question.apply(new Similarity(
                        GraphSource.of(store, store.getUnionGraph()),
                        Options.DEFAULT.with(measure),
                        Cancellation.NEVER)));
    }

    double score(TermMeasure measure, String a, String b) {
        return ask(
                measure,
                similarity -> similarity.score(
                        similarity.resolver().resolve(a).term(),
                        similarity.resolver().resolve(b).term()));
    }

    /** Every measure on every pair of the tiny ontology, as a file gives them in a store of its own. */
    List<Double> scoresOf(Input input) {
        store = Store.temporary();
        load(input);
        return scores();
    }

    List<Double> scores() {
        List<String> names = List.of("T:R", "T:B", "café", "T:C2", "T:D", "T:E", "T:O");
        return Arrays.stream(TermMeasure.values())
                .flatMap(measure -> names.stream().flatMap(a -> names.stream().map(b -> score(measure, a, b))))
                .toList();
    }
}
