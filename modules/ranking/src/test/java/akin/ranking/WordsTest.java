package akin.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hasFirstName          | has first name
            Pregnant_Uterus       | pregnant uterus
            XMLSchema2Date        | xml schema 2 date
            isAReviewer           | is a reviewer
            mRNAEditing           | mrna editing
            URLs, e-mail          | urls e mail
            Ménière's disease     | meniere disease
            CD4+ T cell           | cd 4 + t cell
            C++                   | c + +
            Ångström ﬁeld         | angstrom field
            心脏 病                | 心 脏 病
            """)
    void splits(String name, String words) {
        assertThat(String.join(" ", Words.split(name))).isEqualTo(words);
    }

    @Test
    void stemsAndDropsFunctionWords() {
        assertThat(Words.of("The Laws of Moving Bodies")).containsExactly("law", "move", "bodi");
        assertThat(Words.of("OR")).containsExactly("or");
        assertThat(Words.of(" -- ")).isEmpty();
    }
}
