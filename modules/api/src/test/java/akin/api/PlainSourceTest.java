package akin.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.AkinException;
import akin.core.Cancellation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The measures work with no RDF library on the class path. */
class PlainSourceTest {
    private static final Source PETS = new PlainSource(Map.of(
            "cat", List.of("pet", "hunter"),
            "guide dog", List.of("pet"),
            "pet", List.of("X:1"),
            "hunter", List.of("X:1"),
            "http://example.org/owl", List.of("hunter")));

    private static Similarity with(Option option, String value) {
        return new Similarity(PETS, Options.parse(Map.of(option, value)), Cancellation.NEVER);
    }

    @ParameterizedTest
    @CsvSource({"cat, guide dog, 2", "cat, X:1, 2", "guide dog, http://example.org/owl, 4", "cat, unicorn, NaN"})
    void termsGoByTheirOwnStrings(String a, String b, Double rada) {
        Similarity similarity = with(Option.MEASURE, "rada");
        Resolver names = similarity.resolver();

        assertThat(similarity.score(names.resolve(a).term(), names.resolve(b).term()))
                .isEqualTo(rada);
    }

    @Test
    void anIcFromAnnotationsGivesNoValue() {
        Similarity similarity = with(Option.IC, "corpus");
        int cat = similarity.resolver().resolve("cat").term();

        assertThat(similarity.score(cat, cat)).isNaN();
    }

    @Test
    void setsAreListsOfTerms() {
        SetSimilarity similarity =
                new SetSimilarity(PETS, Options.parse(Map.of(Option.COMBINE, "simUI")), Cancellation.NEVER);
        SetResolver sets = similarity.resolver();

        assertThat(similarity.score(
                        sets.ofTerms(List.of("cat", "guide dog")).set(),
                        sets.resolve("pet").set()))
                .isEqualTo(0.4);
    }

    @ParameterizedTest
    @CsvSource({"RELATIONS, part_of, only is_a", "IC, urn:x:ic, IC is missing"})
    void whatItLacksIsRefused(Option option, String value, String message) {
        assertThatThrownBy(() -> with(option, value))
                .isInstanceOf(AkinException.class)
                .hasMessageContaining(message);
    }
}
