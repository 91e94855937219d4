package akin.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Public files, as their makers saved them. */
class RealFilesTest {
    private static String data(String path) {
        return PublishedScoresTest.reference("data/" + path).toString();
    }

    @ParameterizedTest
    @CsvSource({
        "go/goslim_generic.json, 145",
        "go/goslim_generic.obo, 149",
        "go/goslim_generic.owl, 147",
        "physics/physh_skos_compat.ttl.gz, 3925",
        "physics/the-sciences-knowledge-taxonomy.ttl.gz, 923",
        "mapping/anatomy/mouse.owl.gz, 2737",
        "mapping/conference/edas.owl, 103",
        "samples/cio.obo, 44",
        "samples/imagingMS.obo, 91",
        "samples/uo.obo, 426",
        "samples/milk.in.ttl, 3",
        "samples/simple-claml.xml, 6",
        "samples/modifiers-test.xml, 15"
    })
    void anOntologyLoadsWithAllItsTerms(String path, int terms) {
        assertThat(Run.of("info", "--data", data(path)).rows()).contains("all||live terms|" + terms);
    }

    @ParameterizedTest
    @ValueSource(strings = {"nucleus", "obsoletion_example"})
    void jsonScoresAsOboDoes(String name) {
        for (String measure : new String[] {"lin", "wang", "rada"}) {
            Run obo = Run.of("matrix", "--measure", measure, "--data", data("samples/" + name + ".obo"));

            assertThat(obo.rows()).hasSizeGreaterThan(2);
            assertThat(Run.of("matrix", "--measure", measure, "--data", data("samples/" + name + ".json")))
                    .isEqualTo(obo);
        }
    }

    @Test
    void pedersensRatingsOnMeshGiveTheFigureInTheDocs() {
        Run run = Run.of(
                "evaluate",
                data("ratings/Pedersen2007_mesh.csv"),
                "--measure",
                "leacockChodorow",
                "--data",
                data("mesh/mesh2015-tree-numbers.tsv.gz"));

        assertThat(run.rows().get(1)).startsWith("Physician|leacockChodorow|30|28|");
        assertThat(Double.parseDouble(run.rows().get(1).split("\\|")[4])).isCloseTo(0.549, within(5e-4));
    }
}
