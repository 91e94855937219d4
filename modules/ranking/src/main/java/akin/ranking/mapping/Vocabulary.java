package akin.ranking.mapping;

import akin.core.Cancellation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Numbers the words of some ontologies, and turns their names into phrases. */
final class Vocabulary {
    /** Words of one name are compared with all of another's, so a paragraph would be slow, and is no name. */
    static final int MOST_WORDS = 60;

    private final List<String> words = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Phrase[][]> phrases = new ArrayList<>();

    Vocabulary(List<Ontology> ontologies, Cancellation cancellation) {
        Map<String, List<String>> compounds = new HashMap<>();
        List<List<String>> split = new ArrayList<>();
        for (Ontology ontology : ontologies) {
            for (Ontology.Term term : ontology.terms()) {
                cancellation.check();
                term.names().forEach(name -> split.add(Spelling.words(name.text(), term.kind())));
            }
        }
        Set<String> all = split.stream().flatMap(List::stream).collect(Collectors.toSet());
        split.forEach(name -> findCompounds(name, all, compounds));
        Iterator<List<String>> next = split.iterator();
        for (Ontology ontology : ontologies) {
            boolean shouts = shouts(ontology);
            Phrase[][] ofOntology = new Phrase[ontology.terms().size()][];
            for (int term = 0; term < ofOntology.length; term++) {
                cancellation.check();
                Map<List<Object>, Phrase> distinct = new LinkedHashMap<>();
                for (Ontology.Name name : ontology.terms().get(term).names()) {
                    phrase(name, next.next(), compounds, shouts)
                            .ifPresent(phrase -> distinct.putIfAbsent(List.of(phrase.key, name.language()), phrase));
                }
                ofOntology[term] = distinct.values().toArray(Phrase[]::new);
            }
            phrases.add(ofOntology);
        }
    }

    /** Where one name has "data base" and another "database", the one word is read as the two. */
    private static void findCompounds(List<String> name, Set<String> all, Map<String, List<String>> compounds) {
        for (int i = 1; i < name.size(); i++) {
            String joined = name.get(i - 1) + name.get(i);
            if (joined.length() > 4 && name.get(i).length() > 2 && !Spelling.isNumber(joined) && all.contains(joined)) {
                compounds.putIfAbsent(joined, name.subList(i - 1, i + 1));
            }
        }
    }

    /** Capitals mark no abbreviation in an ontology that writes whole phrases in them. */
    private static boolean shouts(Ontology ontology) {
        List<String> labels = ontology.terms().stream()
                .map(Ontology.Term::label)
                .filter(label -> !Spelling.isAbbreviation(label))
                .toList();
        return 2
                        * labels.stream()
                                .filter(label -> label.chars().noneMatch(Character::isLowerCase))
                                .count()
                > labels.size();
    }

    private Optional<Phrase> phrase(
            Ontology.Name name, List<String> written, Map<String, List<String>> compounds, boolean shouts) {
        int[] numbered = written.stream()
                .flatMap(word -> compounds.getOrDefault(word, List.of(word)).stream())
                .limit(MOST_WORDS)
                .mapToInt(this::number)
                .toArray();
        String text = shouts ? name.text().toLowerCase(Locale.ROOT) : name.text();
        Set<String> capitals = Spelling.acronyms(text);
        int acronyms = 0;
        for (int i = 0; i < Math.min(numbered.length, Integer.SIZE); i++) {
            acronyms |= capitals.contains(word(numbered[i])) ? 1 << i : 0;
        }
        return numbered.length == 0
                ? Optional.empty()
                : Optional.of(new Phrase(name, numbered, acronyms, Spelling.isAbbreviation(text)));
    }

    private int number(String word) {
        return numbers.computeIfAbsent(word, unused -> {
            words.add(word);
            return words.size() - 1;
        });
    }

    int size() {
        return words.size();
    }

    String word(int number) {
        return words.get(number);
    }

    /** For each term of an ontology, its different names, the most trusted first. */
    Phrase[][] phrases(int ontology) {
        return phrases.get(ontology);
    }
}
