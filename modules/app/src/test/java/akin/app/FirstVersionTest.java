package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.sys.TDBInternal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data in the first version of Akin's own formats must open for good, and a later version is refused by name. */
class FirstVersionTest {
    private static final Path RESOURCES = Shell.ROOT.resolve("modules/app/src/test/resources");
    static final Path TRIG = RESOURCES.resolve("version-1.trig");

    @TempDir
    private Path folder;

    /** By Jena alone, so that today's loader has no part in it. */
    private void store(String trig) {
        DatasetGraph store = DatabaseMgr.connectDatasetGraph(folder.toString());
        store.executeWrite(() -> RDFParser.fromString(trig, Lang.TRIG).parse(store));
        TDBInternal.expel(store);
    }

    private Run akin(String command, String... more) {
        return Run.of(Stream.of(command.split(" "), more, new String[] {"--store", folder.toString()})
                .flatMap(Stream::of)
                .toArray(String[]::new));
    }

    @Test
    void itsAnnotationsModelAndLoadRecordsStillWork() throws IOException {
        store(Files.readString(TRIG));

        assertThat(akin("compare G1 G2 --measure path --combine max").rows()).endsWith("G1|G2|" + 1 / 3.0);
        assertThat(akin("compare G2 T:D --measure path --combine max --exclude-evidence IEA")
                        .rows())
                .endsWith("G2|T:D|" + 1 / 3.0);
        assertThat(akin("rank score --model http://example.org/model T:B T:C T:D T:E")
                        .rows())
                .endsWith("T:B|0.5", "T:C|1.0", "T:D|1.0", "T:E|1.0");
        assertThat(akin("load", RESOURCES.resolve("samples/genes.gaf").toString())
                        .out())
                .containsPattern("urn:akin:graph:genes.gaf\\t.*replaced");
    }

    @ParameterizedTest
    @CsvSource({
        "load, info, load records have",
        "taxo, compare G1 G2, annotations have",
        "krank, rank score --model http://example.org/model T:B, model has"
    })
    void aLaterVersionIsRefusedByName(String prefix, String command, String subject) throws IOException {
        store(Files.readString(TRIG).replaceAll("(" + prefix + ":formatVersion \"?)1", "$12"));

        Run run = akin(command);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(subject + " format version 2", "newer Akin");
    }

    @ParameterizedTest
    @CsvSource({"genes.gaf", "diseases.hpoa", "genes.tsv", "packet.json"})
    void theVersionOfAnnotationsTravelsWithThem(String file) {
        assertThat(Run.of("convert", RESOURCES.resolve("samples/" + file).toString(), "--format", "nt")
                        .rows())
                .filteredOn(triple -> triple.contains("<urn:akin:taxo#formatVersion> \"1\""))
                .hasSize(1);
    }
}
