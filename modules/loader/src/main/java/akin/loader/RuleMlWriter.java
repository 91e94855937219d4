package akin.loader;

import akin.api.records.Literals;
import akin.api.records.PlainNames;
import akin.core.BadDataException;
import akin.jena.RecordVocabulary;
import akin.records.Edge;
import akin.records.Label;
import akin.records.Vertex;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.jspecify.annotations.Nullable;

/** Writes records as Weighted Object Oriented RuleML 1.03, keeping every IRI and datatype that a score depends on. */
public final class RuleMlWriter {
    private static final String START = """
            <?xml version="1.0" encoding="UTF-8"?>
            <RuleML xmlns="http://ruleml.org/spec" xmlns:xs="http://www.w3.org/2001/XMLSchema"
                    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
              <Assert>
            """;
    private static final String END = "  </Assert>\n</RuleML>\n";

    private static final Pattern NOT_IN_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");
    private static final Pattern TO_ESCAPE = Pattern.compile("[&<>\"\\r]");
    private static final Pattern WORDS = Pattern.compile("[A-Za-z][\\w.:-]*+( [\\w.:-]++)*+");

    private final StringBuilder xml = new StringBuilder();
    private final Set<Vertex> seen = new HashSet<>();
    private final Set<Vertex> shared = new HashSet<>();

    /** The keys of the records that are part of others. Any other key holds only within one record. */
    private final Map<Vertex, String> rootKeys = new HashMap<>();

    private final Map<Vertex, String> keys = new HashMap<>();
    private int keyCount;

    private RuleMlWriter() {}

    /**
     * Writes a document, in pieces.
     *
     * @param notes a root's triples that are no edges
     */
    public static void write(Map<Node, Vertex> records, Function<Node, List<Triple>> notes, Consumer<String> out) {
        RuleMlWriter writer = new RuleMlWriter();
        records.values().forEach(writer::findShared);
        records.values().stream()
                .filter(record -> !record.isLeaf() && writer.seen.contains(record))
                .forEach(record -> writer.rootKeys.computeIfAbsent(record, unused -> writer.newKey()));
        Set<Vertex> written = new HashSet<>();
        out.accept(START);
        records.forEach((root, record) -> {
            try {
                writer.addRecord(
                        root, record, notes.apply(root), written.add(record) ? writer.rootKeys.get(record) : null);
            } catch (BadDataException e) {
                throw new BadDataException("the record " + root + " can't be written: " + e.getMessage(), e);
            }
            out.accept(writer.xml.toString());
        });
        out.accept(END);
    }

    private void addRecord(Node root, Vertex record, List<Triple> notes, @Nullable String key) {
        xml.setLength(0);
        seen.clear();
        shared.clear();
        keys.clear();
        findShared(record);
        line(2, "<Atom>");
        line(3, "<op><Rel>record</Rel></op>");
        line(3, start(key));
        if (root.isURI()) {
            line(4, oid(root.getURI()));
        }
        addLabel(record.label(), 4);
        for (Triple note : notes) {
            Node value = note.getObject();
            if (value.isURI() || value.isLiteral()) {
                line(
                        4,
                        slot(
                                note.getPredicate(),
                                value.isURI() ? named("Ind", value.getURI()) : literal(RecordVocabulary.label(value))));
            }
        }
        addEdges(record, 4);
        line(3, "</Expr>");
        line(2, "</Atom>");
    }

    private void findShared(Vertex source) {
        for (Edge edge : source.edges()) {
            if (!seen.add(edge.target())) {
                shared.add(edge.target());
            } else if (!rootKeys.containsKey(edge.target())) {
                findShared(edge.target());
            }
        }
    }

    private String newKey() {
        return ":v" + ++keyCount;
    }

    private static String start(@Nullable String key) {
        return key == null ? "<Expr>" : "<Expr key=\"" + key + "\">";
    }

    private void addEdges(Vertex vertex, int depth) {
        for (Edge edge : vertex.edges()) {
            line(depth, "<slot weight=\"" + RecordTriples.decimal(edge.weight()) + "\">");
            line(depth + 1, name("Ind", edge.predicate()));
            addFiller(edge.target(), depth + 1);
            line(depth, "</slot>");
        }
    }

    private void addFiller(Vertex vertex, int depth) {
        Label label = vertex.label();
        String iri = vertex.name().map(name -> name.iris().get(0)).orElse(null);
        if (iri == null && vertex.isLeaf() && label.kind() != Label.Kind.IRIS) {
            line(depth, literal(label));
        } else if (iri != null && label.equals(Label.ofIris(List.of()))) {
            line(depth, named("Ind", iri));
        } else if (iri != null && label.iris().equals(List.of(iri))) {
            line(depth, named("Ind", iri).replaceFirst(">", " type=\"" + RDFS.Class.getURI() + "\">"));
        } else if (keys.containsKey(vertex) || rootKeys.containsKey(vertex)) {
            line(depth, "<Expr keyref=\"" + keys.getOrDefault(vertex, rootKeys.get(vertex)) + "\"/>");
        } else {
            if (shared.contains(vertex)) {
                keys.put(vertex, newKey());
            }
            line(depth, start(keys.get(vertex)));
            if (iri != null) {
                line(depth + 1, oid(iri));
            }
            addLabel(label, depth + 1);
            addEdges(vertex, depth + 1);
            line(depth, "</Expr>");
        }
    }

    /** RuleML has room for one type, so any others go in slots. */
    private void addLabel(Label label, int depth) {
        List<String> types = label.kind() == Label.Kind.IRIS ? label.iris() : List.of(PlainNames.iri(label.text()));
        line(depth, "<op>" + (types.isEmpty() ? "<Fun/>" : name("Fun", types.get(0))) + "</op>");
        types.stream().skip(1).forEach(type -> line(depth, slot(RDF.Nodes.type, named("Ind", type))));
    }

    private static String oid(String iri) {
        return "<oid>" + named("Ind", iri) + "</oid>";
    }

    private static String slot(Node predicate, String filler) {
        return "<slot>" + named("Ind", predicate.getURI()) + filler + "</slot>";
    }

    /** A name that had no IRI of its own is written without one. */
    private static String name(String tag, String iri) {
        return PlainNames.name(iri)
                .filter(name ->
                        WORDS.matcher(name).matches() && PlainNames.iri(name).equals(iri))
                .map(name -> element(tag, "", name))
                .orElseGet(() -> named(tag, iri));
    }

    private static String named(String tag, String iri) {
        return element(tag, " iri=\"" + escape(iri) + "\"", PlainNames.show(iri));
    }

    private static String literal(Label label) {
        String type = label.type();
        if (type.equals(Literals.XSD + "string") && WORDS.matcher(label.text()).matches()) {
            return element("Ind", "", label.text());
        }
        String attribute = type.startsWith("@")
                ? " xml:lang=\"" + escape(type.substring(1))
                : type.startsWith(Literals.XSD)
                        ? " xsi:type=\"xs:" + escape(type.substring(Literals.XSD.length()))
                        : " type=\"" + escape(type);
        return element("Data", attribute + "\"", label.text());
    }

    private static String element(String tag, String attributes, String text) {
        return "<" + tag + attributes + ">" + escape(text) + "</" + tag + ">";
    }

    private static String escape(String text) {
        if (NOT_IN_XML.matcher(text).find()) {
            throw new BadDataException("XML can't hold the control character in '" + text + "'");
        }
        return TO_ESCAPE
                .matcher(text)
                .replaceAll(sign -> "&#" + (int) sign.group().charAt(0) + ";");
    }

    private void line(int depth, String text) {
        xml.append("  ".repeat(depth)).append(text).append('\n');
    }
}
