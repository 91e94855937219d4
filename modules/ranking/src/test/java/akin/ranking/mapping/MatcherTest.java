package akin.ranking.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import akin.core.Cancellation;
import akin.core.IntPairs;
import akin.ranking.mapping.Candidate.Outcome;
import akin.ranking.mapping.Ontology.Link;
import akin.ranking.mapping.Ontology.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatcherTest {
    /**
     * Statements with semicolons between. A term is its label and synonyms with slashes between, and a statement is a
     * term, "child < parent" or "a ! b" for disjoint classes.
     */
    private static Ontology ontology(String prefix, String text) {
        List<Ontology.Term> terms = new ArrayList<>();
        Map<String, Integer> numbers = new HashMap<>();
        Map<Link, IntPairs> links = Map.of(Link.IS_A, new IntPairs(), Link.DISJOINT, new IntPairs());
        for (String statement : text.split(";")) {
            int[] ends = Stream.of(statement.split("[<!]"))
                    .map(term -> List.of(term.strip().split("/")))
                    .mapToInt(names -> numbers.computeIfAbsent(names.get(0), label -> {
                        terms.add(new Ontology.Term(
                                prefix + label,
                                Ontology.Kind.CLASS,
                                names.stream()
                                        .map(name -> new Ontology.Name(
                                                name, name.equals(label) ? Role.LABEL : Role.SYNONYM, ""))
                                        .toList(),
                                ""));
                        return terms.size() - 1;
                    }))
                    .toArray();
            if (ends.length == 2) {
                links.get(statement.contains("<") ? Link.IS_A : Link.DISJOINT).add(ends[0], ends[1]);
            }
        }
        return new Ontology(terms, links);
    }

    private static Alignment align(Ontology source, Ontology target, int threads, Judgement... judgements) {
        return Matcher.align(
                source, target, List.of(judgements), MatchSettings.DEFAULT, threads, Cancellation.NEVER, warning -> {});
    }

    private static List<String> kept(Ontology source, Ontology target, Judgement... judgements) {
        return align(source, target, 1, judgements).kept().stream()
                .map(pair -> source.terms().get(pair.source()).label() + "="
                        + target.terms().get(pair.target()).label())
                .toList();
    }

    private static List<String> kept(String source, String target, Judgement... judgements) {
        return kept(ontology("a:", source), ontology("b:", target), judgements);
    }

    @ParameterizedTest
    @CsvSource({
        "Laws of motion, MotionLaw",
        "Data base, Database",
        "Colour vision, Color vision",
        "Second law, 2nd law",
        "World War II, Second World War",
        "Café, CAFE_",
        "UN treaty, United Nations treaty",
        "Heart attack/Myocardial infarction, Myocardial infarctions"
    })
    void matchesOneNameInTwoSpellings(String a, String b) {
        assertThat(kept("Stone;Tree;" + a, "River;Cloud;" + b)).containsExactly(a.split("/")[0] + "=" + b);
    }

    @ParameterizedTest
    @CsvSource({
        "Multiple sclerosis/MS, Mitral stenosis/MS",
        "Lecturer, Lecture",
        "Type 1 diabetes, Type 2 diabetes",
        "Vitamin A, Vitamin C",
        "Left hand, Right hand",
        "C++, C#"
    })
    void keepsApartWhatOnlyLooksAlike(String a, String b) {
        assertThat(kept("Topic;Stone < Topic;%s < Topic".formatted(a), "Topic;Stone < Topic;%s < Topic".formatted(b)))
                .containsExactly("Topic=Topic", "Stone=Stone");
    }

    @Test
    void learnsFromSynonymsWhichWordsAreAlike() {
        String lessons = "Kidney stone/Renal stone;Kidney failure/Renal failure;Kidney cyst/Renal cyst;";
        assertThat(kept(lessons + "Kidney pelvis", "Renal pelvis")).containsExactly("Kidney pelvis=Renal pelvis");
        assertThat(kept("Kidney stone;Kidney pelvis", "Renal pelvis")).isEmpty();
    }

    @Test
    void learnsFromLabelsWhichWordsAreOpposites() {
        String pairs = "Left eye;Right eye;Left ear;Right ear;Left arm;Right arm;";
        assertThat(kept(pairs + "Left ventricle wall < Heart", "Right ventricle wall < Heart"))
                .containsExactly("Heart=Heart");
    }

    @Test
    void anAbbreviationNeedsSupport() {
        assertThat(kept("Stone;Tree;ATM", "River;Cloud;ATM")).isEmpty();
        assertThat(kept("Gene;DNA < Molecule", "Cell;DNA < Molecule")).contains("DNA=DNA");
    }

    @Test
    void wordOrderDecidesBetweenEqualSetsOfWords() {
        assertThat(kept("Paper review;Review paper", "ReviewPaper;Review of a paper/PaperReview"))
                .containsExactly("Paper review=Review of a paper", "Review paper=ReviewPaper");
    }

    @Test
    void findsAnExactNameAmongManyLongerOnes() {
        String many = IntStream.range(0, 500)
                .mapToObj(number -> "%1$s " + number)
                .collect(Collectors.joining(";", "", ";Muscle"));
        assertThat(kept(many.formatted("Muscle"), many.formatted("Muscle"))).contains("Muscle=Muscle");
    }

    @Test
    void parentsDecideBetweenNamesakes() {
        assertThat(kept("Pest/Mouse < Animal;Pointer/Mouse < Device", "Device;Animal;Mouse < Device"))
                .contains("Pointer=Mouse")
                .doesNotContain("Pest=Mouse");
    }

    @Test
    void dropsAPairThatTurnsTheHierarchyRound() {
        Alignment alignment = align(ontology("a:", "Force < Energy"), ontology("b:", "Energy < Force"), 1);
        assertThat(alignment.kept()).hasSize(1);
        assertThat(List.of(alignment.pair(0, 1).outcome(), alignment.pair(1, 0).outcome()))
                .containsExactlyInAnyOrder(Outcome.KEPT, Outcome.CONTRADICTS);
    }

    @Test
    void dropsAPairUnderDisjointClasses() {
        assertThat(kept("Dog < Animal;Mouse < Animal;Device", "Dog < Animal;Mouse < Device;Animal ! Device"))
                .containsExactly("Dog=Dog", "Animal=Animal", "Device=Device");
    }

    @Test
    void aCuratorHasTheLastWord() {
        Judgement[] said = {
            new Judgement(0, 0, Judgement.Rate.UNRELATED), new Judgement(1, 2, Judgement.Rate.EQUIVALENT)
        };
        assertThat(kept("Bank;Trip", "Bank;Trip;Excursion", said)).containsExactly("Trip=Excursion");
        assertThat(align(ontology("a:", "Bank;Trip"), ontology("b:", "Bank;Trip;Excursion"), 1, said)
                        .candidates(0))
                .isEmpty();
    }

    @Test
    void aBackgroundLendsFullNamesOnly() {
        Ontology background = ontology("c:", "Trip/Excursion;Multiple sclerosis/MS");
        Ontology source = Background.lend(background, ontology("a:", "Trip;Mitral stenosis/MS"), Cancellation.NEVER);
        assertThat(kept(source, ontology("b:", "Excursion;Multiple sclerosis"))).containsExactly("Trip=Excursion");
    }

    @Test
    void copesWithCyclesAndNamesWithoutWords() {
        assertThat(kept("Hen < Egg;Egg < Hen;--- < Egg", "Hen < Egg;Egg < Hen;???"))
                .containsExactly("Hen=Hen", "Egg=Egg");
    }

    private static Ontology random(String prefix, long seed, long ownSeed) {
        Random shared = new Random(seed);
        Random own = new Random(ownSeed);
        List<String> names = new ArrayList<>(List.of("root"));
        StringBuilder text = new StringBuilder("root");
        for (int i = 1; i < 2500; i++) {
            String name = shared.ints(2 + shared.nextInt(2), 0, 400)
                    .mapToObj(word -> "w" + (char) ('a' + word % 20) + (char) ('a' + word / 20))
                    .collect(Collectors.joining(" "));
            String parent = names.get(shared.nextInt(i));
            names.add(own.nextInt(4) == 0 ? name + " more" : name);
            text.append(';')
                    .append(names.get(i))
                    .append('<')
                    .append(own.nextInt(10) == 0 ? names.get(own.nextInt(i)) : parent);
        }
        return ontology(prefix, text.toString());
    }

    @ParameterizedTest
    @ValueSource(longs = 1)
    void theChoiceIsOneToOneConsistentAndTheSameOnAnyThreads(long seed) {
        Ontology source = random("a:", seed, 10);
        Ontology target = random("b:", seed, 20);
        List<Candidate> kept = align(source, target, 1).kept();
        assertThat(kept)
                .hasSizeGreaterThan(2000)
                .allMatch(pair -> pair.confidence() >= 0.65 && pair.confidence() <= 1 && pair.learned() >= 0);
        assertThat(kept).extracting(Candidate::source).doesNotHaveDuplicates();
        assertThat(kept).extracting(Candidate::target).doesNotHaveDuplicates();
        Subsumption inSource = new Subsumption(source, Cancellation.NEVER);
        Subsumption inTarget = new Subsumption(target, Cancellation.NEVER);
        assertThat(kept)
                .noneMatch(a -> kept.stream()
                        .anyMatch(b ->
                                inSource.isBelow(a.source(), b.source()) && inTarget.isBelow(b.target(), a.target())));
        Function<Candidate, String> text = pair -> pair.pair() + " " + pair.confidence();
        assertThat(align(source, target, 3).kept().stream().map(text).toList())
                .isEqualTo(kept.stream().map(text).toList());
    }
}
