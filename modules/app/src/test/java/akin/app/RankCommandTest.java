package akin.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankCommandTest {
    private static final Path ONTOLOGIES = Path.of(System.getProperty("akin.root"), "ontologies");
    private static final String PREFIXES = """
            PREFIX : <http://example.org/x#>
            PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
            PREFIX owl: <http://www.w3.org/2002/07/owl#>
            PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
            """;
    /** Below a lone top, Zoo is the largest branch, and Art and Law tie. Both lies under two of them. */
    private static final String TREE = """
            :Fork rdfs:subClassOf :Top .
            :Zoo rdfs:subClassOf :Fork . :Law rdfs:subClassOf :Fork . :Art rdfs:subClassOf :Fork .
            :Ape rdfs:subClassOf :Zoo . :Bee rdfs:subClassOf :Zoo . :Cow rdfs:subClassOf :Zoo .
            :Tort rdfs:subClassOf :Law . :Oil rdfs:subClassOf :Art .
            :Both rdfs:subClassOf :Law, :Art .
            """;

    @TempDir
    private Path folder;

    private String tree;

    @BeforeEach
    void writeTree() throws IOException {
        tree = file("tree.ttl", PREFIXES + TREE);
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static Run rank(String words, String... more) {
        return Run.of(Stream.concat(Stream.of(("rank " + words).split(" ")), Stream.of(more))
                .toArray(String[]::new));
    }

    private static String bundled(String name) {
        return ONTOLOGIES.resolve(name).toString();
    }

    /** The terms that have a rate, each as its local name and that rate. */
    private static List<String> rates(Run inputs) {
        return inputs.rows().stream()
                .skip(1)
                .map(row -> row.replaceAll("^.*[:#](\\w+)\\|(\\d*)\\|.*", "$1 $2"))
                .filter(row -> !row.endsWith(" "))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "university, university-1.ttl, university-2.ttl, 1",
        "physics, school-physics.ofn, college-physics.omn, 3"
    })
    void trainingAgainGivesTheBundledModel(String name, String first, String second, int threads) {
        Run run = rank(
                "train --model https://example.org/akin/%s-model --threads %d --branches".formatted(name, threads),
                bundled(name + "/branches.tsv"),
                "--data",
                bundled(second),
                "--data",
                bundled(first));
        assertThat(run.err()).isEmpty();
        assertThat(ONTOLOGIES.resolve(name + "-model.trig"))
                .as("ontologies/make-models trains it again; a change to the vectors also needs a new format version")
                .hasContent(run.out());
    }

    @Test
    void branchesAreRatedBySizeAndThenByIri() {
        assertThat(rates(rank("inputs --data", tree)))
                .containsExactly("Ape 1", "Art 2", "Bee 1", "Cow 1", "Law 3", "Oil 2", "Tort 3", "Zoo 1");
        assertThat(rates(rank("inputs --under Zoo --data", tree))).containsExactly("Ape 1", "Bee 2", "Cow 3");
        assertThat(rates(rank("inputs --branch Law --branch Ape --data", tree)))
                .containsExactly("Ape 2", "Both 1", "Law 1", "Tort 1");
    }

    @Test
    void branchesOfOneNameShareARateAcrossOntologies() {
        assertThat(rates(rank("inputs --data", bundled("university-1.ttl"), "--data", bundled("university-2.ttl"))))
                .filteredOn(row -> row.matches("(Courses|People|AcademicStaff|Student) .*"))
                .containsExactly("AcademicStaff 3", "Courses 1", "Student 4", "Courses 1", "People 2");
    }

    @Test
    void aTableRatesItsTermsOrTheirBranches() throws IOException {
        String table = file("rates.csv", "Rate;Term\n2,0;Zoo\n1;Cow\n1;Oil\n3;Nothing\n");
        Run exact = rank("inputs --rates", table, "--data", tree);
        assertThat(rates(exact)).containsExactly("Cow 1", "Oil 1", "Zoo 2");
        assertThat(exact.err()).contains("line 5: unknown term 'Nothing'");
        assertThat(rates(rank("inputs --branches", table, "--data", tree)))
                .containsExactly("Ape 2", "Bee 2", "Cow 1", "Oil 1", "Zoo 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ape,1/Oil,high | line 2: a rate must be a whole number from 1
            Ape,0/Oil,1    | line 1: a rate must be
            Ape,1/Oil,1.5  | line 2: a rate must be
            Ape,1/Ape,2    | line 2: Ape has the rate 1 already
            Ape,1/Oil,1    | at least two rates
            """)
    void badRatesAreRefused(String lines, String message) throws IOException {
        Run run = rank("train --model urn:test:m --rates", file("rates.csv", lines.replace('/', '\n')), "--data", tree);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            train --model m                           | full IRI
            train --model urn:test:m --length 100          | power of two
            train --model urn:test:m --j0 5 --jmax 4       | j0 must be from 0 to 4
            train --model urn:test:m --wavelet morlet      | haar, db2
            train --model urn:test:m --trees many          | whole number
            train --model urn:test:m --rates a --branch b  | only one of
            score --model urn:test:m Ape                   | akin rank train
            score --model urn:test:m                       | give some terms
            nearest --model urn:test:m Ape --within NaN    | from 0 up
            evaluate --model urn:test:m --depth 2          | its own settings
            evaluate --fold-depth 2                   | --folds
            """)
    void aWrongCallSaysHowToMendIt(String words, String message) {
        Run run = rank(words + " --data", tree);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private String vectorOfApe(String triples) throws IOException {
        return rank("inputs --data", file("other.ttl", PREFIXES + triples)).rows().stream()
                .filter(row -> row.startsWith("http://example.org/x#Ape|"))
                .findFirst()
                .orElseThrow()
                .replaceAll(".*\\|", "");
    }

    @Test
    void aVectorFollowsWhatIsSaidOfItsTermAndNotTheOrderOfTriples() throws IOException {
        List<String> changed = new ArrayList<>();
        for (String more : List.of(
                "",
                ":Ape rdfs:label 'primate' .",
                ":Ape skos:altLabel 'primate' .",
                ":Ape :diet 'fruit' .",
                ":Ape rdfs:subClassOf [ owl:onProperty :eats ; owl:someValuesFrom :Bee ] .",
                ":armSpan rdfs:domain :Ape .",
                ":Gibbon rdfs:subClassOf :Ape .",
                ":Zoo rdfs:label 'animals' .")) {
            changed.add(vectorOfApe(TREE + more));
        }
        assertThat(changed).doesNotHaveDuplicates().allMatch(vector -> vector.split(" ").length == 256);
        List<String> lines = new ArrayList<>(TREE.lines().toList());
        Collections.reverse(lines);
        assertThat(vectorOfApe(String.join("\n", lines)
                        + "<http://example.org/y#a> rdfs:subClassOf <http://example.org/y#b> ."))
                .isEqualTo(changed.get(0));
    }

    @Test
    void aModelScoresTheSameFromAStoreAndFromItsFile() throws IOException {
        String store = folder.resolve("store").toString();
        Run.of("load", tree, "--store", store);
        String train = "train --model urn:test:m --wavelet db3 --length 64 --j0 1 --jmax 4 --trees 3 --seed -5";
        assertThat(rank("train --model urn:test:m --store", store).rows())
                .containsExactly("model|trees", "urn:test:m|60");
        assertThat(rank(train + " --store", store).rows()).containsExactly("model|trees", "urn:test:m|9");
        String model = file("model.trig", rank(train + " --data", tree).out());
        Run stored = rank("score --model urn:test:m Ape Oil Tort Both Nothing --store", store);
        assertThat(stored.rows()).hasSize(6).startsWith("term|score").endsWith("Nothing|");
        String terms = file("terms.txt", "Ape\nOil\nTort\nBoth\nNothing\n");
        assertThat(rank("score --model urn:test:m --terms", terms, "--data", tree, "--data", model)
                        .out())
                .isEqualTo(stored.out());
    }

    @Test
    void trainingNeverOverwritesAnOntology() {
        String store = folder.resolve("store").toString();
        Run.of("load", tree, "--store", store, "--graph", "urn:test:g");
        Run run = rank("train --model urn:test:g --store", store);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("holds data that is no model");
    }

    @Test
    void nearestListsHitsByCountOrByGap() throws IOException {
        String model =
                file("model.trig", rank("train --model urn:test:m --data", tree).out());
        assertThat(rank("nearest Ape --model urn:test:m --top 3 --data", tree, "--data", model)
                        .rows())
                .containsExactlyInAnyOrder(
                        "term|gap|label",
                        "http://example.org/x#Bee|0.0|",
                        "http://example.org/x#Cow|0.0|",
                        "http://example.org/x#Zoo|0.0|");
        assertThat(rank("nearest Ape --model urn:test:m --within 1 --data", tree, "--data", model)
                        .rows())
                .hasSize(11);
        assertThat(rank("nearest Ape --model urn:test:m --map --data", tree, "--data", model)
                        .err())
                .contains("any other ontology");
    }

    /** By gap alone, Ape's hits are the rest of its branch in the order of their IRIs: Bee, Cow, Zoo. */
    @Test
    void precisionCountsHitsAmongTheClosestN() throws IOException {
        String closest = file("closest.csv", "term,hit\nApe,Ape\nApe,Cow\nApe,Bee\nApe,Tort\n");
        assertThat(rank("evaluate --top 1,2,3 --closest", closest, "--data", tree)
                        .rows())
                .contains(
                        "AUC|forest|1.0|8",
                        "P@1|gap alone|0.0|1",
                        "P@2|gap alone|1.0|1",
                        "P@3|gap alone|0.6666666666666666|1");
        String mappings = file("mappings.ttl", PREFIXES + ":Ape skos:closeMatch :Cow .");
        assertThat(rank("evaluate --top 1,2 --reference", mappings, "--data", tree)
                        .rows())
                .contains("P@1|gap alone|0.0|1", "P@2|gap alone|1.0|1");
    }

    @Test
    void hitsNeedNotBeAmongTheTermsThatAreTrainedOn() throws IOException {
        String data = file("more.ttl", PREFIXES + ":Alto rdfs:subClassOf :Voice . :Bass rdfs:subClassOf :Voice .");
        String closest = file("closest.csv", "term,hit\nAlto,Bass\n");
        assertThat(rank("evaluate --under Fork --top 2 --closest", closest, "--data", tree, "--data", data)
                        .rows())
                .contains("P@2|gap alone|1.0|1");
    }

    /** Each branch has one rate, so a fold of whole branches can't be scored, while a fold of single terms can. */
    @Test
    void wholeSubtreesAreHeldOutTogether() {
        String data = bundled("university-1.ttl");
        assertThat(rank("evaluate --folds 3 --data", data).rows())
                .anyMatch(row -> row.matches("held-out AUC\\|forest\\|(1.0|0.9\\d*)\\|20"));
        Run whole = rank("evaluate --folds 3 --fold-depth 1 --data", data);
        assertThat(whole.rows()).contains("held-out AUC|forest||0");
        assertThat(whole.err()).contains("a fold is left out");
    }
}
