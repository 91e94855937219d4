package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InfoTest {
    @Test
    void eachFlawIsCountedInItsTaxonomyAndNamed() {
        Run run = Run.withInput("""
                [Term]
                id: X:1

                [Term]
                id: X:2
                is_a: X:1
                is_a: X:404

                [Term]
                id: X:3
                is_a: X:2
                is_a: X:9

                [Term]
                id: X:9
                is_obsolete: true

                [Term]
                id: Y:1
                """, "info", "--data", "-");

        assertThat(run.rows())
                .contains(
                        "taxonomy|X:1|terms|5",
                        "taxonomy|X:1|depth|3",
                        "taxonomy|X:1|tops|X:1 X:404",
                        "taxonomy|X:1|cycles|0",
                        "taxonomy|X:1|undeclared parents|1",
                        "taxonomy|X:1|obsolete parents|1",
                        "taxonomy|Y:1|undeclared parents|0",
                        "undeclared parent|X:404|children|X:2",
                        "obsolete term|X:9|children|X:3");
    }

    @Test
    void aTypeDeclaresAParentAndAnAnnotationUsesATerm() {
        Run run = Run.withInput(
                Http.PREFIXES
                        + ":R a owl:Class . :A rdfs:subClassOf :R, :Typo . :O owl:deprecated true . :gene <urn:akin:taxo#annotation> :O .",
                "info",
                "--data",
                "-");

        assertThat(run.rows())
                .filteredOn(row -> row.matches("(undeclared|obsolete).*"))
                .map(row -> row.replace("http://example.org/", ""))
                .containsExactly("undeclared parent|Typo|children|A", "obsolete term|O|annotated entities|1");
    }
}
