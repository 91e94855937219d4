package akin.loader;

import static akin.jena.MappingVocabulary.ALIGNMENT;
import static akin.jena.MappingVocabulary.alignment;

import akin.api.Iris;
import akin.jena.MappingVocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.apache.jena.riot.lang.BlankNodeAllocator;
import org.apache.jena.riot.lang.BlankNodeAllocatorFixedSeedHash;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.SKOS;

/**
 * Reads the Alignment format as XML, since most real files break the rules of RDF/XML. The triples are those that the
 * author meant, in the namespace with the final #, and a SKOS triple for each cell.
 */
final class AlignmentReader {
    /** As both of its spellings begin. */
    static final String NAMESPACE = ALIGNMENT.substring(0, ALIGNMENT.length() - 1);

    private final TripleReader.Job job;
    private final BlankNodeAllocator blankNodes;
    private final IRIx base;

    private AlignmentReader(TripleReader.Job job, Xml root) {
        this.job = job;
        blankNodes = new BlankNodeAllocatorFixedSeedHash(job.blankNodeScope());
        base = IRIx.create(root.attribute("base")
                .filter(Iris::isAbsolute)
                .orElse(job.input().base()));
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        job.out().prefix("align", ALIGNMENT);
        job.out().prefix("skos", SKOS.uri);
        Xml root = Xml.read(bytes, job);
        (root.name().equals("RDF") ? root.children() : Stream.of(root)).forEach(new AlignmentReader(job, root)::thing);
    }

    /** As in RDF/XML, things and their properties nest by turns. */
    private Node thing(Xml element) {
        Node node = element.attribute("about").map(text -> iri(text, element)).orElseGet(blankNodes::create);
        job.out().triple(Triple.create(node, RDF.Nodes.type, alignment(element.name())));
        Map<String, List<Node>> stated = new HashMap<>();
        for (Xml property : element.children().toList()) {
            for (Node value : values(property)) {
                job.out().triple(Triple.create(node, alignment(property.name()), value));
                stated.computeIfAbsent(property.name(), unused -> new ArrayList<>())
                        .add(value);
            }
        }
        if (element.name().equals("Cell")) {
            cell(element, stated);
        }
        return node;
    }

    private List<Node> values(Xml property) {
        List<Node> things = new ArrayList<>();
        for (Xml inner : property.children().toList()) {
            things.add(thing(inner));
        }
        return things.isEmpty()
                ? List.of(property.attribute("resource")
                        .map(text -> iri(text, property))
                        .orElseGet(() -> plain(property)))
                : things;
    }

    private Node plain(Xml property) {
        String text = property.text();
        return switch (property.name()) {
            case "measure" ->
                NodeFactory.createLiteralDT(
                        String.valueOf(Table.number(text)
                                .orElseThrow(() ->
                                        job.error(property.line(), "the measure '" + text + "' is not a number"))),
                        XSDDatatype.XSDfloat);
            case "entity1", "entity2" -> iri(text.isEmpty() ? property.require("resource") : text, property);
            default -> NodeFactory.createLiteralString(text);
        };
    }

    private void cell(Xml cell, Map<String, List<Node>> stated) {
        Node first = only(cell, stated, "entity1");
        Node second = only(cell, stated, "entity2");
        Node relation = only(cell, stated, "relation");
        Optional<Node> predicate = MappingVocabulary.predicateOf(relation);
        if (!first.isURI() || !second.isURI()) {
            job.warn(cell.line(), "this cell relates an expression, not two terms, so it makes no mapping");
        } else if (predicate.isEmpty()) {
            job.warn(cell.line(), "the relation " + relation + " is none of =, < and >, so this cell makes no mapping");
        } else {
            job.out().triple(Triple.create(first, predicate.get(), second));
        }
    }

    private Node only(Xml cell, Map<String, List<Node>> stated, String property) {
        List<Node> values = stated.getOrDefault(property, List.of());
        if (values.size() != 1) {
            throw job.error(cell.line(), "a cell needs one <" + property + ">, and this has " + values.size());
        }
        return values.get(0);
    }

    private Node iri(String text, Xml element) {
        try {
            return NodeFactory.createURI(base.resolve(text).str());
        } catch (IRIException e) {
            job.warn(element.line(), String.valueOf(e.getMessage()));
            return NodeFactory.createURI(text);
        }
    }
}
