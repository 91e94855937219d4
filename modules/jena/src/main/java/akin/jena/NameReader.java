package akin.jena;

import akin.api.NameFacts;
import akin.api.NameFacts.Name;
import akin.api.SuggestIndex;
import akin.api.TermIndex;
import java.util.ArrayList;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.SKOS;

/** Reads the labels and codes of terms. */
final class NameReader {
    private static final List<Node> CODES = List.of(SKOS.notation.asNode(), Vocabulary.ID);

    private NameReader() {}

    static NameFacts read(Triples triples, TermIndex terms) {
        return new NameFacts(terms, names(triples, terms, Vocabulary.LABELS), names(triples, terms, CODES));
    }

    static SuggestIndex.Facts readWithSynonyms(Triples triples, TermIndex terms) {
        return new SuggestIndex.Facts(read(triples, terms), names(triples, terms, Vocabulary.SYNONYMS));
    }

    private static List<Name> names(Triples triples, TermIndex terms, List<Node> properties) {
        List<Name> names = new ArrayList<>();
        for (Node property : properties) {
            triples.forEach(property, (subject, name) -> {
                if (subject.isURI() && terms.knows(subject.getURI()) && name.isLiteral()) {
                    names.add(new Name(subject.getURI(), name.getLiteralLexicalForm(), name.getLiteralLanguage()));
                }
            });
        }
        return names;
    }
}
