package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code akin serve} under load, with a heap so small that a leak ends it. The ontology is generated, unless
 * {@code -Dakin.load.go} names a release of GO. {@code -Dakin.load.seconds} sets how long the clients run.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LoadIT {
    private static final String GO = System.getProperty("akin.load.go", "");
    private static final Duration LENGTH = Duration.ofSeconds(Long.getLong("akin.load.seconds", 5));
    private static final int CLIENTS = 16;
    private static final String OBO = "http://purl.obolibrary.org/obo/";
    private static final String ROOT = "<" + OBO + "GO_0008150>";

    /** The writer moves the terms A and B, and changes one gene and one record. */
    private static final List<String> CALLS = List.of(
            "?p taxo:lin ($A $B) BIND(taxo:wang($B, $A) AS ?f)",
            "(?hit ?s) taxo:nearest ($A 5)",
            "(?key ?value) taxo:explain ($A $B 'relations=is_a')",
            "?s taxo:compare (:gene0 :gene1 'ic=corpus')",
            "(?gene ?s) taxo:search (($A $B) 5) . ?gene taxo:annotation $A",
            "?s wsim:similarity (:visit0 :visit1 'labels=lin') . :visit0 :age ?age . ?d taxo:depth ($A)",
            "(?hit ?rank ?s ?w) wsim:nearest (:visit0 5 'labels=lin' 'numbers=range')");

    private static Shell shell;
    private static Background server;
    private static Http http;
    private static List<String> terms;

    private static String repeat(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining(" "));
    }

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        Path ontology = GO.isEmpty() ? generate(folder.resolve("go.ttl")) : Shell.ROOT.resolve(GO);
        int port = Background.freePort();
        shell = new Shell(folder);
        ProcessBuilder command = shell.command(
                "exec '%s/akin' serve --update --data '%s' --port %d".formatted(Shell.ROOT, ontology, port));
        command.environment().put("JAVA_OPTS", "-XX:+ExitOnOutOfMemoryError -Xmx" + (GO.isEmpty() ? "128m" : "1g"));
        server = Background.start(command, port);
        http = server.http("/akin");
        terms = http.rows("SELECT ?t { (?t ?s) taxo:nearest ('GO:0006915' 300) }").stream()
                .map("<%s>"::formatted)
                .toList();
        Random random = new Random(1);
        update("INSERT DATA { GRAPH :data { %s %s } }"
                .formatted(
                        repeat(
                                300,
                                n -> ":gene%d taxo:annotation %s, %s .".formatted(n, terms.get(n), terms.get(n / 7))),
                        repeat(
                                100,
                                n -> ":visit%d a :Visit ; :finding %s ; :age %d ."
                                        .formatted(n, terms.get(n), random.nextInt(90)))));
    }

    private static Path generate(Path file) throws IOException {
        IntFunction<String> term = n -> n == 0 ? ROOT : "<%sGO_%07d>".formatted(OBO, 4_000 + n);
        return Files.writeString(
                file,
                Http.PREFIXES
                        + repeat(
                                4_000,
                                n -> "%s rdfs:subClassOf %s ; rdfs:label 'term %d' ."
                                        .formatted(term.apply(n + 1), term.apply(n / 4), n)));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static void update(String update) {
        assertThat(http.update(update).statusCode()).isBetween(200, 204);
    }

    private static String query(String call) {
        return "SELECT * { " + call.replace("$A", terms.get(0)).replace("$B", terms.get(1)) + " }";
    }

    private static List<List<String>> answers() {
        return CALLS.stream().map(call -> http.rows(query(call))).toList();
    }

    /** The updates that lead to the first state, and to the second. */
    private static List<String> flips() {
        String links = "VALUES ?t { %s %s } GRAPH ?g { ?t rdfs:subClassOf ?p FILTER isIRI(?p) }"
                .formatted(terms.get(0), terms.get(1));
        String data = "GRAPH :data { :gene1 taxo:annotation %s . :visit0 :age 200 } ".formatted(terms.get(299));
        List<String[]> rows = http.rows("SELECT ?g ?t ?p { " + links + " }").stream()
                .map(row -> row.split(","))
                .toList();
        String first =
                repeat(rows.size(), n -> "GRAPH <%s> { <%s> rdfs:subClassOf <%s> }".formatted((Object[]) rows.get(n)));
        String second = data
                + repeat(
                        rows.size(),
                        n -> "GRAPH <%s> { <%s> rdfs:subClassOf %s }".formatted(rows.get(n)[0], rows.get(n)[1], ROOT));
        String swap = "DELETE DATA { %s } ; INSERT DATA { %s }";
        return List.of(swap.formatted(second, first), swap.formatted(first, second));
    }

    /** After a full collection. */
    private static long liveBytes() throws IOException {
        String histogram = shell.run("'%s/bin/jcmd' %d GC.class_histogram | tail -1"
                        .formatted(
                                System.getProperty("java.home"),
                                server.process().pid()))
                .out();
        return Long.parseLong(histogram.strip().replaceAll(".* ", ""));
    }

    private static CompletableFuture<Void> inClients(int count, IntFunction<Runnable> client) {
        return CompletableFuture.allOf(IntStream.range(0, count)
                .mapToObj(number -> CompletableFuture.runAsync(client.apply(number), work -> new Thread(work).start()))
                .toArray(CompletableFuture[]::new));
    }

    @Test
    @Order(1)
    void eachAnswerBelongsWhollyToOneStateAndTheHeapDoesNotGrow() throws IOException {
        List<String> flips = flips();
        List<List<List<String>>> states = new ArrayList<>();
        for (String flip : flips) {
            update(flip);
            states.add(answers());
        }
        assertThat(states.get(0)).doesNotContainAnyElementsOf(states.get(1));

        race(flips, states, LENGTH.dividedBy(5));
        long before = liveBytes();
        race(flips, states, LENGTH);
        long after = liveBytes();

        System.out.printf("Live heap: %d kB, then %d kB%n", before / 1_000, after / 1_000);
        assertThat(after).isLessThan(before + before / 10);
    }

    private static void race(List<String> flips, List<List<List<String>>> states, Duration length) {
        AtomicBoolean over = new AtomicBoolean();
        AtomicIntegerArray seen = new AtomicIntegerArray(2);
        CompletableFuture<Void> clients = inClients(CLIENTS, client -> () -> {
            try {
                for (int call = client % CALLS.size(); !over.get(); call = (call + 1) % CALLS.size()) {
                    List<String> answer = http.rows(query(CALLS.get(call)));
                    assertThat(answer)
                            .as(CALLS.get(call))
                            .isIn(states.get(0).get(call), states.get(1).get(call));
                    seen.incrementAndGet(answer.equals(states.get(0).get(call)) ? 0 : 1);
                }
            } finally {
                over.set(true);
            }
        });
        Instant end = Instant.now().plus(length);
        int writes = 0;
        try {
            while (!over.get() && (Instant.now().isBefore(end) || Math.min(seen.get(0), seen.get(1)) < CLIENTS)) {
                update(flips.get(writes++ % 2));
                LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            }
        } finally {
            over.set(true);
        }
        clients.join();
        System.out.printf("%d s: %d writes, and %s answers of each state%n", length.toSeconds(), writes, seen);
    }

    /** Each choice of evidence has an index of its own, and together they are several times the heap. */
    @Test
    @Order(2)
    void varyingTheOptionsExhaustsNothing() throws IOException {
        update("INSERT DATA { GRAPH :more { %s } }"
                .formatted(repeat(12_000, n -> ":many%d taxo:annotation %s .".formatted(n, terms.get(n % 300)))));
        List<String> calls = List.of(
                "(?e ?s) taxo:search (:gene0 1 'exclude-evidence=E¤' 'under=GO:0008150')",
                "?s taxo:resnik ($A $B 'ic=corpus' 'via=urn:x:via¤' 'relations=is_a,urn:x:p¤')",
                "(?h ?s) taxo:nearest ($A 1 'measure=alMubaidNguyen' 'alpha=1.¤' 'ic=zhou')",
                "(?h ?n ?s ?w) wsim:nearest (:visit0 1 'labels=wang' 'decay=0.5¤' 'ignore=p¤')");
        int choices = 40;

        inClients(
                        calls.size(),
                        client -> () -> IntStream.range(0, choices / 2)
                                .forEach(n -> http.rows(query(calls.get(client).replace("¤", "" + n)))))
                .join();
        assertThat(http.rows(query("VALUES ?o { %s } (?e ?s) taxo:search (:gene0 1 ?o)"
                        .formatted(repeat(choices, "'exclude-evidence=V%d'"::formatted)))))
                .hasSize(choices);
        assertThat(server.log()).content().containsPattern("akin.index.* EntityIndex .* kB in \\d+ ms");
    }
}
