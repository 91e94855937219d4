package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes wrong around the command: each gets one line, and no store is left half made. */
class FaultsIT {
    private static final int LINKS = 30_000;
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

    private void killOnce(BooleanSupplier writing) throws IOException {
        Process load = shell.command("exec ./akin load many.nt --store db").start();
        while (load.isAlive() && !writing.getAsBoolean()) {
            LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
        }
        load.destroyForcibly().onExit().join();
    }

    @Test
    void aLoadThatIsKilledWhileWritingLeavesTheStoreAsItWas() throws IOException {
        killOnce(() ->
                folder.resolve("db/.packing/Data-0001/nodes-data.obj").toFile().length() > 0);
        assertOneLine(shell.run(COUNT + "db"), "no store is there");

        assertThat(shell.run("./akin load one.nt --store db").status()).isZero();
        killOnce(() -> folder.resolve("db/Data-0001/nodes-data.obj").toFile().length() > 100_000);
        assertThat(shell.run(COUNT + "db").out().lines()).last().isIn("1", Integer.toString(LINKS + 1));
        assertThat(shell.run("./akin load many.nt --store db >/dev/null && " + COUNT + "db")
                        .out()
                        .lines())
                .last()
                .isEqualTo(Integer.toString(LINKS + 1));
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
