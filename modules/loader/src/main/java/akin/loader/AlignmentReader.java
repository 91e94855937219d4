package akin.loader;

import static akin.jena.MappingVocabulary.ALIGNMENT;
import static akin.jena.MappingVocabulary.alignment;

import akin.jena.MappingVocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.apache.jena.riot.lang.BlankNodeAllocator;
import org.apache.jena.riot.lang.BlankNodeAllocatorFixedSeedHash;
import org.apache.jena.util.JenaXMLInput;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.SKOS;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Reads the Alignment format as XML, since most real files break the rules of RDF/XML. The triples are those that the
 * author meant, in the namespace with the final #, and a SKOS triple for each cell.
 */
final class AlignmentReader extends DefaultHandler {
    /** As both of its spellings begin. */
    static final String NAMESPACE = ALIGNMENT.substring(0, ALIGNMENT.length() - 1);

    /** An open element. One whose name has a capital is a thing, and any other a property of the thing around it. */
    private record Element(Node name, Optional<Node> thing, StringBuilder text, List<Triple> statements) {}

    private final TripleReader.Job job;
    private final BlankNodeAllocator blankNodes;
    private final Deque<Element> open = new ArrayDeque<>();
    /** For each open element, the values that it has got so far. */
    private final Deque<List<Node>> values = new ArrayDeque<>();

    private Locator place = new LocatorImpl();

    private AlignmentReader(TripleReader.Job job) {
        this.job = job;
        blankNodes = new BlankNodeAllocatorFixedSeedHash(job.blankNodeScope());
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        job.out().prefix("align", ALIGNMENT);
        job.out().prefix("skos", SKOS.uri);
        try {
            AlignmentReader handler = new AlignmentReader(job);
            XMLReader parser = JenaXMLInput.createXMLReader();
            parser.setFeature("http://xml.org/sax/features/namespaces", true);
            parser.setContentHandler(handler);
            parser.setErrorHandler(handler);
            parser.parse(new InputSource(bytes));
        } catch (SAXException | ParserConfigurationException e) {
            throw job.xmlError(e);
        }
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        place = locator;
    }

    @Override
    public void startElement(String namespace, String localName, String written, Attributes attributes) {
        boolean isOwn = namespace.isEmpty() || namespace.equals(NAMESPACE);
        Node name = NodeFactory.createURI((isOwn ? ALIGNMENT : namespace) + localName);
        Optional<Node> thing = Character.isUpperCase(localName.charAt(0))
                ? Optional.of(iri(attributes, "about").orElseGet(blankNodes::create))
                : Optional.empty();
        open.push(new Element(name, thing, new StringBuilder(), new ArrayList<>()));
        values.push(new ArrayList<>(iri(attributes, "resource").stream().toList()));
    }

    @Override
    public void characters(char[] text, int start, int length) {
        open.element().text().append(text, start, length);
    }

    @Override
    public void endElement(String namespace, String localName, String written) {
        Element element = open.pop();
        List<Node> own = values.pop();
        if (element.thing().isPresent()) {
            if (!localName.equals("RDF")) {
                endThing(element, element.thing().get());
            }
            return;
        }
        if (own.isEmpty()) {
            own.add(value(element.name(), element.text().toString().strip()));
        }
        Element owner = open.isEmpty() || open.element().thing().isPresent() ? open.peek() : null;
        if (owner == null) {
            job.warn(place.getLineNumber(), "<" + written + "> belongs to nothing, and is left out");
        } else {
            own.forEach(
                    value -> owner.statements().add(Triple.create(owner.thing().orElseThrow(), element.name(), value)));
        }
    }

    private void endThing(Element element, Node thing) {
        job.out().triple(Triple.create(thing, RDF.Nodes.type, element.name()));
        element.statements().forEach(job.out()::triple);
        if (element.name().equals(alignment("Cell"))) {
            endCell(element);
        }
        if (!values.isEmpty()) {
            values.element().add(thing);
        }
    }

    private void endCell(Element cell) {
        Node first = only(cell, "entity1");
        Node second = only(cell, "entity2");
        Node relation = only(cell, "relation");
        Node predicate =
                relation.isLiteral() ? MappingVocabulary.CELL_RELATIONS.get(relation.getLiteralLexicalForm()) : null;
        if (!first.isURI() || !second.isURI()) {
            job.warn(place.getLineNumber(), "this cell relates an expression, not two terms, so it makes no mapping");
        } else if (predicate == null) {
            job.warn(
                    place.getLineNumber(),
                    "the relation " + relation + " is none of =, < and >, so this cell makes no mapping");
        } else {
            job.out().triple(Triple.create(first, predicate, second));
        }
    }

    private Node only(Element cell, String property) {
        List<Triple> found = cell.statements().stream()
                .filter(statement -> statement.getPredicate().equals(alignment(property)))
                .toList();
        if (found.size() != 1) {
            throw job.error(place.getLineNumber(), "a cell needs one <" + property + ">, and this has " + found.size());
        }
        return found.get(0).getObject();
    }

    private Node value(Node property, String text) {
        if (property.equals(alignment("measure"))) {
            if (!Double.isFinite(NumberUtils.toDouble(text, Double.NaN))) {
                throw job.error(place.getLineNumber(), "the measure '" + text + "' is not a number");
            }
            return NodeFactory.createLiteralDT(text, XSDDatatype.XSDfloat);
        }
        boolean isEntity = property.equals(alignment("entity1")) || property.equals(alignment("entity2"));
        if (isEntity && text.isEmpty()) {
            throw job.error(place.getLineNumber(), "an entity has no rdf:resource");
        }
        return isEntity ? iri(text) : NodeFactory.createLiteralString(text);
    }

    private Optional<Node> iri(Attributes attributes, String name) {
        return Optional.ofNullable(attributes.getValue(RDF.uri, name))
                .or(() -> Optional.ofNullable(attributes.getValue("", name)))
                .map(this::iri);
    }

    private Node iri(String text) {
        try {
            return NodeFactory.createURI(
                    IRIx.create(job.input().base()).resolve(text.strip()).str());
        } catch (IRIException e) {
            job.warn(place.getLineNumber(), String.valueOf(e.getMessage()));
            return NodeFactory.createURI(text.strip());
        }
    }
}
