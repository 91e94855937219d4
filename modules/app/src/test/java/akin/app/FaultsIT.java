package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import akin.loader.Store;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.apache.jena.vocabulary.RDFS;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes wrong around the command: each gets one line, and no store is left half made. */
class FaultsIT {
    private static final int LINKS = 30_000;
    private static final int KILLS = Integer.getInteger("akin.kills", 2);
    private static final String COUNT =
            "echo 'SELECT (COUNT(*) AS ?n) { ?s ?p ?o }' | ./akin query - --format csv --store ";

    @TempDir
    private Path folder;

    private Shell shell;

    @BeforeEach
    void writeFiles() throws IOException {
        shell = new Shell(folder);
        Files.createSymbolicLink(folder.resolve("akin"), Shell.ROOT.resolve("akin"));
        Files.writeString(folder.resolve("one.nt"), "<urn:y:a> <urn:y:b> <urn:y:c> .");
        Files.writeString(
                folder.resolve("many.nt"),
                IntStream.rangeClosed(1, LINKS)
                        .mapToObj(term -> "<urn:x:%d> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <urn:x:%d> .\n"
                                .formatted(term, term / 3))
                        .collect(Collectors.joining()));
    }

    private static void assertOneLine(Run run, String cause) {
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .startsWith("akin: ")
                .contains(cause);
    }

    /** How many triples each of two indexes finds, and how many the load records have. None if there is no store. */
    private List<Long> content() throws IOException {
        if (shell.run("ls -d db/Data-*").status() != 0) {
            return List.of();
        }
        DatasetGraph store = Store.open(folder.resolve("db"));
        try {
            return store.calculateRead(() -> List.of(
                    Iter.count(store.findNG(Node.ANY, Node.ANY, Node.ANY, Node.ANY)),
                    Iter.count(store.find(Node.ANY, Node.ANY, RDFS.Nodes.subClassOf, Node.ANY)),
                    (long) store.getDefaultGraph().size()));
        } finally {
            TDBInternal.expel(store);
        }
    }

    private Process startUntilLocked(String load) throws IOException {
        Process process = shell.command(load).start();
        while (process.isAlive() && !Files.exists(folder.resolve("db/tdb.lock"))) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
        return process;
    }

    /**
     * A new store, one that is written anew, and one that is added to. The moments are spread over the time that a
     * whole load has the store open. {@code -Dakin.kills} sets how many there are.
     */
    @ParameterizedTest
    @CsvSource({"many.nt, false", "many.nt, true", "fewer.nt, true"})
    void aLoadThatIsKilledLeavesTheStoreAsItWasOrComplete(String file, boolean storeExists) throws IOException {
        String load = "exec ./akin load " + file + " --store db";
        shell.run("head -" + LINKS / 3 + " many.nt > fewer.nt; "
                + (storeExists ? "./akin load one.nt --store before" : "mkdir before"));
        String restore = "rm -rf db && cp -r before db && rm -f db/tdb.lock";
        shell.run(restore);
        List<Long> before = content();
        shell.run(restore);
        Process whole = startUntilLocked(load);
        long start = System.nanoTime();
        assertThat(whole.onExit().join().exitValue()).isZero();
        long nanos = System.nanoTime() - start;
        List<Long> complete = content();
        assertThat(complete).isNotEqualTo(before);

        List<Boolean> completed = new ArrayList<>();
        for (int kill = 0; kill < KILLS; kill++) {
            shell.run(restore);
            Process process = startUntilLocked(load);
            LockSupport.parkNanos(nanos * (2 * kill + 1) / (2 * KILLS));
            process.destroyForcibly().onExit().join();
            List<Long> left = content();
            assertThat(left).isIn(before, complete);
            completed.add(left.equals(complete));
        }

        System.out.printf("%s, killed %d times: %d complete%n", file, KILLS, Collections.frequency(completed, true));
        assertThat(completed).contains(false);
        assertThat(shell.run(load).status()).isZero();
        assertThat(content()).isEqualTo(complete);
    }

    /** On a small file system of the test's own, which ends with its shell. */
    @ParameterizedTest
    @CsvSource({"many.nt, true", "wordy.nt, false", "wordy.nt, true"})
    void aFullDiskIsNamedAndLeavesTheStoreAsItWas(String file, boolean storeExists) throws IOException {
        Files.writeString(folder.resolve("wordy.nt"), "<urn:x:a> <urn:x:b> \"" + "word ".repeat(1_000_000) + "\" .");
        String onSmallDisk =
                "mkdir -p disk && unshare --map-root-user --mount bash -c \"mount -t tmpfs -o size=3m none disk && %s\"";
        assumeTrue(shell.run(onSmallDisk.formatted("true")).status() == 0, "no file system can be mounted here");
        String before = storeExists ? "./akin load one.nt --store disk/db >/dev/null && " : "";
        String after = storeExists ? COUNT + "disk/db" : "ls -A disk/db";

        Run run = shell.run(onSmallDisk.formatted(before + "! ./akin load " + file + " --store disk/db && " + after));

        assertThat(run.err().lines()).singleElement().asString().contains("disk/db", "the disk is full");
        assertThat(run.out().lines()).last().isEqualTo(storeExists ? "1" : "tdb.lock");
    }

    @Test
    void aFullDiskUnderTheOutputIsNamed() throws IOException {
        assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");

        assertOneLine(shell.run("./akin convert one.nt > /dev/full"), "No space left");
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            assertOneLine(shell.run("./akin serve --data one.nt --port " + taken.getLocalPort()), "already in use");
        }
    }

    @Test
    void aFileThatSwellsPastTheLimitIsRefused() throws IOException {
        try (OutputStream zipped = new GZIPOutputStream(Files.newOutputStream(folder.resolve("swells.nt.gz")))) {
            zipped.write(Files.readAllBytes(folder.resolve("one.nt")));
            byte[] spaces = " ".repeat(1_000_000).getBytes(StandardCharsets.US_ASCII);
            for (int i = 0; i < 270; i++) {
                zipped.write(spaces);
            }
        }

        assertOneLine(shell.run("./akin convert swells.nt.gz"), "more than 200 times its size");
    }

    @Test
    void entitiesMayShortenEveryIriButNotMultiply() throws IOException {
        String document =
                "<?xml version='1.0'?><!DOCTYPE RDF [<!ENTITY e0 'urn:x:'>%s]><RDF xmlns='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>%s</RDF>";
        String nested = IntStream.range(1, 10)
                .mapToObj(level -> "<!ENTITY e%d '%s'>".formatted(level, ("&e" + (level - 1) + ";").repeat(10)))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("short.rdf"), document.formatted("", "<Bag r:about='&e0;a'/>".repeat(70_000)));
        Files.writeString(folder.resolve("nested.rdf"), document.formatted(nested, "<Bag><value>&e9;</value></Bag>"));

        assertThat(shell.run("./akin convert short.rdf --format nt | wc -l")
                        .out()
                        .strip())
                .isEqualTo("70000");
        assertOneLine(shell.run("./akin convert nested.rdf"), "limit");
    }
}
