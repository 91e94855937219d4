package akin.jena;

import static akin.jena.Fixtures.TREE;
import static akin.jena.Fixtures.select;
import static akin.jena.Fixtures.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import akin.api.Options;
import akin.jena.Fixtures.Kind;
import java.util.List;
import org.apache.jena.sparql.core.DatasetGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How triples become taxonomies. */
class TaxonomyRulesTest {
    private static final String OWN_IC =
            ":R :ic 0 . :A :ic 1 . :B :ic 1 . :C :ic 2 . :E :ic 3 . :U :ic 4 . :V :ic 4 . ";

    private static DatasetGraph data(String triples) {
        return Kind.TDB2_UNION.with(triples);
    }

    private static List<String> allScores(String triples) {
        DatasetGraph dataset = data(triples);
        return Options.measureKeys().stream()
                .flatMap(measure -> select(
                        dataset,
                        "SELECT ?s { VALUES ?a { :R :A :C :U :E } VALUES ?b { :R :B :D :V } ?s taxo:%s (?a ?b) } ORDER BY ?a ?b"
                                .formatted(measure))
                        .stream())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":X rdfs:subClassOf :E .",
                ":X skos:broader :E .",
                ":E skos:narrower :X .",
                ":X skos:broaderTransitive :E , :R .",
                ":E skos:narrowerTransitive :X .",
                ":X rdfs:subClassOf [ owl:intersectionOf (:E [ owl:onProperty :p ; owl:someValuesFrom :A ]) ] .",
                ":X owl:equivalentClass [ owl:intersectionOf ([ owl:intersectionOf (:B :E) ] owl:Thing) ] .",
                "[ owl:intersectionOf (:E :B) ] owl:equivalentClass :X .",
                ":X owl:intersectionOf (:E :R) ."
            })
    void everySpellingOfIsAIsOneLink(String triples) {
        assertThat(value(data(TREE + triples), "taxo:rada(:X, :R, 'relations=is_a')"))
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":E rdfs:subClassOf [ owl:onProperty obo:BFO_0000050 ; owl:someValuesFrom :A ] .",
                ":E rdfs:subClassOf [ owl:onProperty :UNDEFINED_part_of ; owl:someValuesFrom :A ] .",
                ":E owl:equivalentClass [ owl:intersectionOf (:B [ owl:onProperty :part_of ; owl:someValuesFrom :A ]) ] .",
                ":E rdfs:subClassOf :named . :named owl:onProperty :part_of ; owl:someValuesFrom :A .",
                ":E rdfs:subClassOf genid:1 . genid:1 a owl:Class ; owl:intersectionOf (:B genid:2) ."
                        + " genid:2 owl:onProperty :part_of ; owl:someValuesFrom :A .",
                ":E obo:BFO_0000050 :A .",
                ":E :part_of :A . :E :part_of :notATerm .",
                ":E :p17 :A . :p17 rdfs:label 'Part of'@en ."
            })
    void everySpellingOfPartOfCountsByDefault(String triples) {
        for (Kind kind : Kind.values()) {
            DatasetGraph dataset = kind.with(TREE + triples);

            assertThat(value(dataset, "taxo:wang(:C, :E)")).isCloseTo(0.489051, within(1e-6));
            assertThat(value(dataset, "taxo:wang(:C, :E, 'relations=is_a')")).isCloseTo(0.262295, within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ":E obo:RO_0002211 :C .                                                      | regulates",
                ":E rdfs:subClassOf [ owl:onProperty obo:RO_0002212 ; owl:someValuesFrom :C ] . | regulates",
                ":E obo:RO_0002213 :C .                                                      | regulates",
                ":E obo:RO_0002202 :C .                                                      | RO:0002202",
                ":E :near :C .                                                               | http://example.org/near"
            })
    void otherRelationsCountOnRequest(String triples, String relation) {
        DatasetGraph dataset = data(TREE + triples);

        assertThat(value(dataset, "taxo:rada(:C, :E)")).isEqualTo(4);
        assertThat(value(dataset, "taxo:rada(:C, :E, 'relations=is_a," + relation + "')"))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":U rdfs:subClassOf :A , :R , :U , owl:Thing . :C rdfs:subClassOf :R . owl:Nothing rdfs:subClassOf :U .",
                ":R rdfs:subClassOf owl:Thing , rdfs:Resource , skos:Concept . oio:Synonym a owl:Class .",
                ":Z owl:equivalentClass :C .",
                ":C rdfs:subClassOf :Z . :Z rdfs:subClassOf :C .",
                ":O rdfs:subClassOf :C ; owl:deprecated true . :C owl:deprecated false .",
                "obo:X_2 rdfs:subClassOf obo:X_1 . obo:X_3 a owl:Class . obo:Y_1 skos:exactMatch :C ; a skos:Concept .",
                ":E rdfs:subClassOf [ owl:onProperty :part_of ; owl:allValuesFrom :A ] , [ owl:unionOf (:C :D) ] .",
                ":Z a owl:Class ; oio:hasOBONamespace 'other' . :E oio:hasOBONamespace 'this' ; :part_of :Z .",
                ":Age owl:equivalentClass [ a rdfs:Datatype ] ."
            })
    void theseChangeNoScore(String triples) {
        assertThat(allScores(TREE + triples)).isEqualTo(allScores(TREE)).doesNotContain("-");
    }

    @Test
    void equivalentClassesAreOneTermThatKeepsBothNames() {
        DatasetGraph dataset = data(TREE + ":X owl:equivalentClass :C .");

        assertThat(value(dataset, "taxo:lin(:X, :C)")).isEqualTo(1);
        assertThat(value(dataset, "taxo:jaccard(:X, :D)")).isEqualTo(0.5);
        assertThat(select(dataset, "SELECT * { ?t taxo:term ('X') }")).containsExactly("X");
        assertThat(select(dataset, "SELECT ?hit { (?hit ?s) taxo:nearest (:X 99) }"))
                .hasSize(7)
                .doesNotContain("C", "X");
    }

    @Test
    void exactMatchJoinsTwoOntologies() {
        DatasetGraph dataset = data(TREE + "obo:X_2 rdfs:subClassOf obo:X_1 . obo:X_1 skos:exactMatch :A .");

        assertThat(value(dataset, "taxo:rada(:C, obo:X_2)")).isNaN();
        assertThat(value(dataset, "taxo:rada(:C, obo:X_2, 'relations=is_a,exact_match')"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "obo:X_9 owl:deprecated true ; obo:IAO_0100001 :C .                                   | C",
                "obo:X_9 owl:deprecated true ; obo:IAO_0100001 'X:8' . :C oio:hasAlternativeId 'X:8' . | C",
                ":C oio:hasAlternativeId 'X:9' .                                                      | C",
                "obo:X_9 owl:deprecated true ; obo:IAO_0100001 :C . :D oio:hasAlternativeId 'X:9' .    | C",
                "obo:X_9 owl:deprecated true ; obo:IAO_0100001 :C , :E . :D oio:hasAlternativeId 'X:9' . | D",
                "obo:X_9 rdfs:subClassOf :E . :D oio:hasAlternativeId 'X:9' .                          | X_9",
                "obo:X_9 owl:deprecated true ; obo:IAO_0100001 :C , :E .                               | -",
                "obo:X_9 owl:deprecated true ; obo:IAO_0100001 obo:X_9 .                               | -",
                "obo:X_9 owl:deprecated true ; oio:consider :C .                                       | -"
            })
    void anIdStandsForItselfThenItsSuccessorThenItsOwner(String triples, String term) {
        assertThat(select(data(TREE + triples), "SELECT (taxo:term('X:9') AS ?t) {}"))
                .containsExactly(term);
    }

    @Test
    void aSubstitutionAndAHintAreExplained() {
        DatasetGraph dataset = data(TREE
                + ":O owl:deprecated true ; obo:IAO_0100001 :C . :P owl:deprecated true ; oio:consider :C ."
                + ":X rdfs:subClassOf :O .");

        assertThat(value(dataset, "taxo:rada(:O, :D)")).isEqualTo(2);
        assertThat(value(dataset, "taxo:rada(:X, :C)")).isEqualTo(1);
        assertThat(select(dataset, "SELECT * { (?k ?v) taxo:explain (:O :P) }"))
                .anyMatch(row -> row.matches("note .*O .*stands for .*C"))
                .anyMatch(row -> row.matches("reason .*P is obsolete.*consider .*C"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                ":X a owl:Class . :Y a rdfs:Class .                                                  | 2",
                ":X a owl:Class . <http://example.org/other#Y> a owl:Class . :Y :p 1 .               | NaN",
                ":X a owl:Class ; oio:hasOBONamespace 'x' . :Y a owl:Class ; oio:hasOBONamespace 'y' . | NaN",
                ":X a skos:Concept ; skos:inScheme :x . :Y a skos:Concept ; skos:topConceptOf :y .    | NaN",
                ":X a skos:Concept ; skos:inScheme :x . :Y a skos:Concept . :x skos:hasTopConcept :Y . | 2",
                ":X rdfs:subClassOf obo:A_1 . :Y rdfs:subClassOf obo:A_2 .                           | 4",
                ":X rdfs:subClassOf obo:A_1 . :Y rdfs:subClassOf obo:B_1 .                           | NaN"
            })
    void topTermsOfOneVocabularyShareAVirtualRoot(String triples, double links) {
        assertThat(value(data(triples), "taxo:rada(:X, :Y)")).isCloseTo(links, within(0.0));
    }

    @Test
    void aVirtualRootCountsAsATermButIsNeverAHit() {
        DatasetGraph dataset = data(":X a owl:Class . :Y a owl:Class . :Z rdfs:subClassOf :Y .");

        assertThat(value(dataset, "taxo:ic(:Y)")).isCloseTo(1 - Math.log(2) / Math.log(4), within(1e-15));
        assertThat(value(dataset, "taxo:lin(:X, :Y)")).isZero();
        assertThat(select(dataset, "SELECT ?hit { (?hit ?s) taxo:nearest (:X 9) }"))
                .containsExactly("Y", "Z");
        assertThat(select(dataset, "SELECT * { ?c taxo:commonAncestor (:X :Z) }"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theUsersOwnIcIsUsed(Kind kind) {
        DatasetGraph dataset = kind.with(TREE + OWN_IC + ":D :ic '3.0' . obo:X_2 rdfs:subClassOf obo:X_1 .");

        assertThat(value(dataset, "taxo:lin(:C, :D, 'ic=http://example.org/ic')"))
                .isEqualTo(0.4);
        assertThat(value(dataset, "taxo:resnik(obo:X_1, obo:X_2, 'ic=http://example.org/ic')"))
                .isNaN();
        assertThat(select(
                        dataset,
                        "SELECT * { (?h ?s) taxo:nearest (obo:X_1 5 'measure=resnik' 'ic=http://example.org/ic') }"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ":x :y 1 .          | is missing",
                ":D :ic -1 .        | not negative",
                ":D :ic 0.5 .       | must not fall",
                ":D :ic :high .     | not a number",
                ":D :ic 3 , 4 .     | is both"
            })
    void aBadIcIsRefusedNamingTheTerm(String triples, String cause) {
        assertThatThrownBy(() -> select(
                        data(TREE + OWN_IC + triples),
                        "SELECT * { FILTER(taxo:lin(:U, :V, 'ic=http://example.org/ic') > 0) }"))
                .hasMessageContainingAll("http://example.org/D", cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "http://example.org/C | C",
                "<http://example.org/C> | C",
                ":C | C",
                "D | D",
                "X:1 | X_1",
                "X_1 | X_1",
                "x:1 | X_1",
                "big   cat | C",
                "Big Cat | C",
                "Katze | C",
                "<5 years> | U",
                "cafe\u0301 | X_1",
                "C | -",
                "E119 | E",
                "e11.9 | E",
                "I10X | U",
                "I10† | U",
                "E11 | -",
                "T360X1A | V",
                "T3601A | -"
            })
    void aStringIsAnIriACurieACodeOrALabel(String text, String term) {
        DatasetGraph dataset = data(TREE + """
                :C rdfs:label ' big\\tcat' ; skos:prefLabel 'Katze'@de . obo:X_1 a owl:Class ; rdfs:label 'café' .
                :E skos:notation 'E11.9' . :U skos:notation 'I10' , '<5 years>' . :V skos:notation 'T36.0X1A' .
                :notATerm rdfs:label 'big cat' . :old owl:deprecated true ; rdfs:label 'Katze' .
                """);

        assertThat(select(dataset, "SELECT (taxo:term('" + text + "') AS ?t) {}"))
                .containsExactly(term);
    }
}
