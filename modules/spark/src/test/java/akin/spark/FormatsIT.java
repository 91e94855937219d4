package akin.spark;

import static akin.spark.Cluster.session;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of the loader's libraries works from the job's jar, behind Spark's own versions of them. */
class FormatsIT {
    static Stream<Object[]> catsAndDogs() {
        return Stream.of(new Object[][] {
            {"jsonld", """
                {"@context": {"@base": "http://example.org/", "up": {"@id": "http://www.w3.org/2000/01/rdf-schema#subClassOf", "@type": "@id"}},
                 "@graph": [{"@id": "cat", "up": "pet"}, {"@id": "dog", "up": "pet"}]}
                """},
            {"json", """
                {"graphs": [{"nodes": [{"id": "http://example.org/pet", "type": "CLASS"},
                  {"id": "http://example.org/cat", "type": "CLASS"}, {"id": "http://example.org/dog", "type": "CLASS"}],
                 "edges": [{"sub": "http://example.org/cat", "pred": "is_a", "obj": "http://example.org/pet"},
                  {"sub": "http://example.org/dog", "pred": "is_a", "obj": "http://example.org/pet"}]}]}
                """},
            {"rdf", """
                <!DOCTYPE RDF [<!ENTITY ex "http://example.org/">]>
                <RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
                    xmlns:s="http://www.w3.org/2000/01/rdf-schema#">
                  <s:Class r:about="&ex;cat"><s:subClassOf r:resource="&ex;pet"/></s:Class>
                  <s:Class r:about="&ex;dog"><s:subClassOf r:resource="&ex;pet"/></s:Class>
                </RDF>
                """},
            {"owx", """
                <Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="http://example.org/" ontologyIRI="http://example.org/">
                  <SubClassOf><Class IRI="http://example.org/cat"/><Class IRI="http://example.org/pet"/></SubClassOf>
                  <SubClassOf><Class IRI="http://example.org/dog"/><Class IRI="http://example.org/pet"/></SubClassOf>
                </Ontology>
                """},
            {"ofn", """
                Prefix(:=<http://example.org/>)
                Ontology(SubClassOf(:cat :pet) SubClassOf(:dog ObjectSomeValuesFrom(:chases :cat))
                  EquivalentClasses(:pet ObjectSomeValuesFrom(:chases :cat)))
                """},
            {"xml", """
                <ClaML version="2.0.0"><Title name="pets"/>
                  <Class code="pet" kind="chapter"><SubClass code="cat"/><SubClass code="dog"/></Class>
                  <Class code="cat" kind="category"><SuperClass code="pet"/></Class>
                  <Class code="dog" kind="category"><SuperClass code="pet"/></Class>
                </ClaML>
                """},
            {"csv", "child,parent\npet,\ncat,pet\ndog,pet\n"}
        });
    }

    @ParameterizedTest
    @MethodSource("catsAndDogs")
    void anOntologyIsRead(String extension, String text, @TempDir Path folder) {
        Path file = new Samples(folder).write("pets." + extension, text);
        TaxoCatalog.register(
                session(),
                "of_" + extension,
                Map.of("data", file.toString(), "reason", String.valueOf(extension.equals("ofn"))));

        assertThat(session()
                        .sql("SELECT of_" + extension + ".jaccard('cat', 'dog')")
                        .first()
                        .get(0))
                .isEqualTo(1.0 / 3);
    }
}
