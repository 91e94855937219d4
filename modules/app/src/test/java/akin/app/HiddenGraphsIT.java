package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import akin.api.Options;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sys.JenaSystem;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every function in stock Fuseki, under access control. A curator makes each call first, and so fills the caches. A
 * reader must then get what another server gives, which never had the hidden graphs.
 */
class HiddenGraphsIT {
    private static final Path FILES = Shell.ROOT.resolve("modules/app/src/test/resources/hidden");
    private static final String PREFIXES = Http.PREFIXES + """
            PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
            PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
            PREFIX dcterms: <http://purl.org/dc/terms/>
            PREFIX evidence: <urn:akin:evidence#>
            """;
    private static final String IN_UNION = "{ GRAPH <urn:x-arq:UnionGraph> { %s } }";
    private static final List<String> PLACES = List.of(
            "{ %s }",
            IN_UNION,
            "{ GRAPH ?graph { %s } }",
            "{ { GRAPH :hidden { %1$s } } UNION { GRAPH <urn:x-arq:DefaultGraph> { %1$s } } }",
            "FROM :open FROM :hidden FROM <urn:x-arq:UnionGraph> FROM NAMED :model FROM NAMED :secretModel"
                    + " FROM NAMED :open FROM NAMED :hidden FROM NAMED <urn:x-arq:UnionGraph>"
                    + " { { %1$s } UNION { GRAPH ?graph { %1$s } } }");

    @TempDir
    private Path folder;

    private static List<String> calls() throws IOException {
        return Stream.concat(
                        Files.readAllLines(FILES.resolve("calls.txt")).stream().filter(line -> !line.startsWith("#")),
                        Stream.of(Options.measureKeys().stream()
                                .map("?%1$s taxo:%1$s (:C :D) ."::formatted)
                                .collect(Collectors.joining(" "))))
                .toList();
    }

    private Background start(StockFuseki fuseki, String name, String trig) throws IOException {
        Path home = Files.createDirectory(folder.resolve(name));
        Files.writeString(home.resolve("data.trig"), trig);
        return fuseki.start(home, Files.copy(FILES.resolve("server.ttl"), home.resolve("server.ttl")), trig);
    }

    /** The status, then the lines in order. */
    private static List<String> answer(Http http, String query) {
        HttpResponse<String> response = http.query("SELECT * " + query);
        List<String> lines = new ArrayList<>(List.of("" + response.statusCode()));
        response.body()
                .lines()
                .skip(response.statusCode() == 200 ? 1 : 0)
                .sorted()
                .forEach(lines::add);
        return lines;
    }

    @ParameterizedTest
    @MethodSource("akin.app.StockFuseki#all")
    void noFunctionRevealsAnything(StockFuseki fuseki) throws IOException {
        String open = PREFIXES + Files.readString(FILES.resolve("open.trig"));
        String model = Run.withInput(open, "rank train --model http://example.org/model --trees 1 --data -".split(" "))
                .out();
        String hidden = Files.readString(FILES.resolve("hidden.trig")) + model.replace("org/model", "org/secretModel");

        try (Background whole = start(fuseki, "whole", open + model + hidden);
                Background twin = start(fuseki, "twin", open + model)) {
            SoftAssertions softly = new SoftAssertions();
            for (String service : List.of("/guarded", "/filtered", "/memory")) {
                for (String call : calls()) {
                    compare(whole.http(service), twin.http(service), call, softly);
                }
                assertEachFunctionHasAValue(twin.http(service).as("reader", "r"));
            }
            softly.assertAll();
        }
    }

    private static void compare(Http whole, Http twin, String call, SoftAssertions softly) {
        for (String place : PLACES) {
            String query = place.formatted(call);
            CompletableFuture<List<String>> expected =
                    CompletableFuture.supplyAsync(() -> answer(twin.as("reader", "r"), query));
            List<String> ofCurator = answer(whole.as("curator", "c"), query);
            List<String> ofReader = answer(whole.as("reader", "r"), query);

            softly.assertThat(ofReader).as("%s %s", whole.url(), query).isEqualTo(expected.join());
            softly.assertThat(ofReader.get(0))
                    .as("%s %s %s", whole.url(), query, ofReader)
                    .isLessThan("500");
            if (place.equals(IN_UNION)) {
                softly.assertThat(ofCurator).as("a leak would show in %s", call).isNotEqualTo(ofReader);
            }
        }
    }

    /** So a new function needs a line in calls.txt. */
    private static void assertEachFunctionHasAValue(Http reader) throws IOException {
        JenaSystem.init();
        List<String> calls = calls();
        List<String> names = Iter.asStream(PropertyFunctionRegistry.get().keys())
                .filter(iri -> iri.startsWith("urn:akin:"))
                .map(iri -> iri.replace("urn:akin:", "").replace('#', ':'))
                .toList();

        assertThat(names)
                .contains("taxo:lin")
                .allSatisfy(name -> assertThat(calls.stream()
                                .filter(call -> call.contains(name + " ("))
                                .map(call -> answer(reader, IN_UNION.formatted(call)))
                                .filter(answer -> answer.get(0).equals("200"))
                                .flatMap(answer -> answer.stream().skip(1)))
                        .as(name)
                        .anyMatch(row -> !row.isEmpty() && !row.contains(",,")));
    }
}
