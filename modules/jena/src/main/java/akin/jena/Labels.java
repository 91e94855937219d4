package akin.jena;

import akin.api.Iris;
import akin.api.NameFacts;
import akin.api.NameFacts.Name;
import akin.api.NameIndex;
import akin.api.Relations;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** What to call any resource in front of a person. */
public final class Labels {
    private Labels() {}

    /** The label that a term would go by, or else the local name. */
    public static String of(GraphSource source, String iri) {
        Node resource = NodeFactory.createURI(iri);
        List<Name> labels = Vocabulary.LABELS.stream()
                .flatMap(property -> source.triples().objects(resource, property).stream())
                .filter(Node::isLiteral)
                .map(label -> new Name(iri, label.getLiteralLexicalForm(), label.getLiteralLanguage()))
                .toList();
        return new NameIndex(new NameFacts(source.terms(Relations.DEFAULT), labels, List.of()))
                .label(iri)
                .orElseGet(() -> Iris.localName(iri).isEmpty() ? iri : Iris.localName(iri));
    }
}
