package akin.jena;

import akin.api.Iris;
import akin.ranking.mapping.Ontology.Name;
import akin.ranking.mapping.Ontology.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOSXL;

/** The labels and synonyms of a graph's terms, with their scopes. */
final class TermNames {
    /** The usual ones, and some that only the matcher reads. */
    private static final Map<Role, List<Node>> PROPERTIES = Map.of(
            Role.LABEL, with(Vocabulary.LABELS, SKOSXL.prefLabel.asNode()),
            Role.SYNONYM, with(Vocabulary.EXACT_SYNONYMS, SKOSXL.altLabel.asNode(), Vocabulary.obo("IAO_0000118")),
            Role.RELATED_SYNONYM, with(Vocabulary.RELATED_SYNONYMS, Vocabulary.synonym("")),
            Role.INEXACT_SYNONYM, Vocabulary.INEXACT_SYNONYMS);

    private static final Comparator<Name> TRUSTED_FIRST = Comparator.comparing(Name::role)
            .thenComparing(
                    name -> !name.language().isEmpty() && !name.language().equals("en"))
            .thenComparing(Name::text)
            .thenComparing(Name::language);

    private final Map<String, List<Name>> names = new HashMap<>();

    TermNames(Triples triples) {
        PROPERTIES.forEach((role, properties) ->
                properties.forEach(property -> triples.forEach(property, (term, name) -> {
                    if (term.isURI()) {
                        texts(triples, name).forEach(text -> add(term.getURI(), text, role));
                    }
                })));
    }

    private static List<Node> with(List<Node> usual, Node... more) {
        return Stream.concat(usual.stream(), Stream.of(more)).toList();
    }

    /** In SKOS-XL and in older OBO exports, a name is a thing that has the text. */
    private static Stream<Node> texts(Triples triples, Node name) {
        return name.isLiteral()
                ? Stream.of(name)
                : Stream.of(RDFS.Nodes.label, SKOSXL.literalForm.asNode())
                        .flatMap(property -> triples.objects(name, property).stream())
                        .filter(Node::isLiteral);
    }

    private void add(String iri, Node literal, Role role) {
        String text = literal.getLiteralLexicalForm().strip();
        if (!text.isEmpty()) {
            String language =
                    Locale.forLanguageTag(literal.getLiteralLanguage()).getLanguage();
            names.computeIfAbsent(iri, unused -> new ArrayList<>(2)).add(new Name(text, role, language));
        }
    }

    /** The most trusted first. The local name stands for a missing label, and is a synonym if it is made of words. */
    List<Name> of(String iri) {
        List<Name> all = new ArrayList<>(names.getOrDefault(iri, List.of()));
        String localName = Iris.localName(iri).replace("%20", " ");
        if (all.stream().noneMatch(name -> name.role() == Role.LABEL)) {
            all.add(new Name(localName, Role.LABEL, ""));
        } else if (localName.chars().noneMatch(Character::isDigit)) {
            all.add(new Name(localName, Role.RELATED_SYNONYM, ""));
        }
        all.sort(TRUSTED_FIRST);
        return all;
    }
}
