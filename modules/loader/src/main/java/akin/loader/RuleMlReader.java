package akin.loader;

import akin.api.Iris;
import akin.api.records.Literals;
import akin.core.BadDataException;
import akin.jena.RecordVocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.vocabulary.RDF;

/** Reads Weighted Object Oriented RuleML, in its dialects from 2003 to version 1.03. Case is ignored in tags. */
final class RuleMlReader {
    private static final Set<String> CONTAINERS =
            Set.of("ruleml", "rulebase", "act", "assert", "formula", "content", "and", "fact", "head", "_head", "arg");
    private static final Set<String> VERTICES = Set.of("atom", "cterm", "expr");
    private static final Set<String> LEAVES = Set.of("ind", "data");
    private static final Set<String> SLOTS = Set.of("_r", "_slot", "slot");
    private static final Set<String> LABEL_ROLES = Set.of("_opc", "opc", "_opr", "opr", "op");
    private static final Set<String> LABELS = Set.of("ctor", "fun", "rel");
    private static final Set<String> IDS = Set.of("oid", "_oid");

    private static final Pattern WITH_SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*+:[^\\s<>\"]+");

    private final TripleReader.Job job;
    private final RecordTriples out;
    private final List<Xml> roots = new ArrayList<>();
    private final Map<String, Xml> keyed = new HashMap<>();
    private final Map<Xml, Node> nodes = new HashMap<>();

    private RuleMlReader(TripleReader.Job job) {
        this.job = job;
        out = new RecordTriples(job);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        Xml document = Xml.read(bytes, job);
        RuleMlReader reader = new RuleMlReader(job);
        reader.findKeys(document);
        reader.findRoots(document);
        if (reader.roots.isEmpty()) {
            throw job.input().error("this RuleML holds no record: no <Expr>, <Cterm> or <Atom> that is a fact");
        }
        reader.nameRoots();
        reader.roots.forEach(reader::add);
    }

    private void findKeys(Xml element) {
        element.attribute("key").ifPresent(key -> {
            Xml earlier = keyed.put(key, element);
            if (earlier != null) {
                throw job.error(element.line(), "the key '" + key + "' is used already, on line " + earlier.line());
            }
        });
        for (Xml child : element.children().toList()) {
            findKeys(child);
        }
    }

    /** An atom with no slots only asserts its arguments. */
    private void findRoots(Xml element) {
        boolean asserts = tag(element).equals("atom")
                && among(element, SLOTS).isEmpty()
                && element.children()
                        .anyMatch(child -> is(child, VERTICES) || tag(child).equals("arg"));
        if (is(element, CONTAINERS) || asserts) {
            for (Xml child : element.children().toList()) {
                if (!is(child, LABELS) && !is(child, LABEL_ROLES) && !is(child, IDS)) {
                    findRoots(child);
                }
            }
        } else if (!is(element, VERTICES)) {
            job.warn(element.line(), "a <" + element.name() + "> is no record, and is left out");
        } else if (element.attribute("keyref").isEmpty()) {
            roots.add(element);
        } else {
            job.warn(element.line(), "a keyref is no record of its own, and is left out");
        }
    }

    /** By its oid, else its key, else its file and its place there. */
    private void nameRoots() {
        Set<Node> taken = new HashSet<>();
        for (int i = 0; i < roots.size(); i++) {
            Xml root = roots.get(i);
            String fallback = roots.size() == 1 ? out.file() : out.file() + "-" + (i + 1);
            Node node = id(root).orElseGet(() -> out.record(
                    root.attribute("key").map(key -> key.replaceFirst("^:", "")).orElse(fallback)));
            if (!taken.add(node)) {
                throw job.error(root.line(), "an earlier record is also called " + node.getURI());
            }
            nodes.put(root, node);
        }
    }

    private Optional<Node> id(Xml vertex) {
        return among(vertex, IDS).stream()
                .flatMap(Xml::children)
                .findFirst()
                .map(id -> wholeIri(id).orElseGet(() -> out.record(name(id))));
    }

    private void add(Xml vertex) {
        Node subject = node(vertex);
        for (Xml part : vertex.children().toList()) {
            if (is(part, SLOTS)) {
                addSlot(subject, part);
            } else if (is(part, LABELS) || is(part, LABEL_ROLES)) {
                (is(part, LABELS) ? Stream.of(part) : part.children())
                        .filter(label -> !name(label).isEmpty())
                        .forEach(label -> out.add(subject, RDF.Nodes.type, named(label)));
            } else if (!is(part, IDS)) {
                throw job.error(
                        part.line(),
                        "a <" + part.name() + "> stands directly in a <" + vertex.name()
                                + ">; an edge needs a label, so put it in a slot");
            }
        }
    }

    private void addSlot(Node subject, Xml slot) {
        List<Xml> parts = slot.children().toList();
        Optional<String> attribute = slot.attribute("name").or(() -> slot.attribute("n"));
        if (parts.size() != (attribute.isPresent() ? 1 : 2)) {
            throw job.error(slot.line(), "a slot needs a name and one filler");
        }
        String name = attribute.orElseGet(() -> name(parts.get(0)));
        if (name.isEmpty()) {
            throw job.error(slot.line(), "the slot's name is empty");
        }
        Node predicate = attribute.map(RecordTriples::name).orElseGet(() -> named(parts.get(0)));
        Xml filler = parts.get(parts.size() - 1);
        Node object = node(filler);
        Optional<String> weight = slot.attribute("weight").or(() -> slot.attribute("w"));
        if (weight.isPresent()) {
            out.add(subject, predicate, weight(slot, name, weight.get()), object);
        } else {
            out.add(subject, predicate, object);
        }
        if (is(filler, VERTICES) && filler.attribute("keyref").isEmpty()) {
            add(filler);
        }
    }

    private double weight(Xml slot, String name, String text) {
        double weight =
                Table.number(text.replaceAll("(?<!\\s)\\s*+([.,])\\s*", "$1")).orElse(Double.NaN);
        if (!(weight >= 0)) {
            throw job.error(
                    slot.line(),
                    "the weight '" + text + "' of the slot " + name + " is "
                            + (weight < 0 ? "negative" : "not a number"));
        }
        return weight;
    }

    private Node node(Xml written) {
        Xml element =
                written.attribute("keyref").map(key -> referent(written, key)).orElse(written);
        if (is(element, LEAVES)) {
            return leaf(element);
        }
        if (!is(element, VERTICES)) {
            throw job.error(element.line(), "a <" + element.name() + "> can't be a vertex of a record");
        }
        return nodes.computeIfAbsent(element, unused -> id(element).orElseGet(out::blank));
    }

    private Xml referent(Xml reference, String key) {
        Xml element = keyed.get(key);
        if (element == null || element.attribute("keyref").isPresent()) {
            throw job.error(reference.line(), "no subgraph has the key '" + key + "'");
        }
        if (reference.children().findAny().isPresent()) {
            throw job.error(reference.line(), "an element with a keyref must be empty");
        }
        return element;
    }

    private Node leaf(Xml leaf) {
        Optional<String> type = leaf.attribute("type");
        Optional<Node> resource = iri(leaf).map(unused -> named(leaf));
        if (resource.isPresent()) {
            type.ifPresent(name -> out.add(resource.get(), RDF.Nodes.type, RecordTriples.name(name)));
            return resource.get();
        }
        Optional<String> datatype = leaf.attribute("lang")
                .map(language -> "@" + language)
                .or(() -> type.filter(name -> tag(leaf).equals("data"))
                        .map(name -> Iris.isAbsolute(name) ? name : Literals.XSD + Iris.localName(name)));
        try {
            return RecordVocabulary.literal(datatype.map(stated -> Literals.of(leaf.exactText(), stated))
                    .orElseGet(() -> Literals.guess(leaf.text())));
        } catch (BadDataException e) {
            throw job.error(leaf.line(), String.valueOf(e.getMessage()));
        }
    }

    private static Node named(Xml element) {
        return wholeIri(element).orElseGet(() -> RecordTriples.name(name(element)));
    }

    /** In an attribute for IRIs any scheme will do, such as mailto or doi. */
    private static Optional<Node> wholeIri(Xml element) {
        return iri(element).filter(WITH_SCHEME.asMatchPredicate()).map(NodeFactory::createURI);
    }

    private static String name(Xml element) {
        return iri(element).orElseGet(element::text);
    }

    private static Optional<String> iri(Xml element) {
        return Stream.of("iri", "uri", "wref", "href")
                .flatMap(attribute -> element.attribute(attribute).stream())
                .findFirst();
    }

    private static List<Xml> among(Xml parent, Set<String> tags) {
        return parent.children().filter(child -> is(child, tags)).toList();
    }

    private static boolean is(Xml element, Set<String> tags) {
        return tags.contains(tag(element));
    }

    private static String tag(Xml element) {
        return element.name().toLowerCase(Locale.ROOT);
    }
}
