package akin.jena;

import akin.api.EntityIris;
import akin.api.NameFacts;
import akin.api.NameFacts.Name;
import akin.api.NameIndex;
import akin.api.Relations;
import akin.api.records.PlainNames;
import java.util.List;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;

/** What to call any resource in front of a person. */
public final class Labels {
    private Labels() {}

    /** The label that a term would go by, or else its id or local name. */
    public static String of(GraphSource source, String iri) {
        Node resource = NodeFactory.createURI(iri);
        List<Name> labels = Vocabulary.LABELS.stream()
                .flatMap(property -> source.triples().objects(resource, property).stream())
                .filter(Node::isLiteral)
                .map(label -> new Name(iri, label.getLiteralLexicalForm(), label.getLiteralLanguage()))
                .toList();
        return new NameIndex(new NameFacts(source.terms(Relations.DEFAULT), labels, List.of()))
                .label(iri)
                .orElseGet(() -> iri.startsWith(EntityIris.NAMESPACE) ? EntityIris.id(iri) : PlainNames.show(iri));
    }
}
