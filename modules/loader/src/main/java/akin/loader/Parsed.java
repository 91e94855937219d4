package akin.loader;

import akin.core.BadDataException;
import akin.core.Reporter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.jena.atlas.lib.Cache;
import org.apache.jena.atlas.lib.CacheFactory;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.semanticweb.owlapi.model.OWLRuntimeException;

/**
 * All the triples of one file, known to be sound. They wait in memory or, if there are too many, in a temporary file, since
 * their graph can't be chosen before the ontology's IRI is known, and a broken file must change nothing.
 */
public final class Parsed implements AutoCloseable {
    private static final int HEAP_BYTES_PER_SPOOLED_QUAD = 600;
    private static final int MOST_WARNINGS = 10;
    private static final int RECENT_NODES = 1 << 16;

    /** SSSOM, OBO and XML allow prefixes that Turtle and SPARQL can't write. */
    private static final Pattern PREFIX_NAME = Pattern.compile("(\\p{L}[\\p{L}\\p{N}_.-]*+(?<!\\.))?");

    private final Input input;
    private final Spool quads = new Spool(Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_SPOOLED_QUAD);
    private final Set<Node> ownGraphs = new LinkedHashSet<>();
    private final Set<String> ontologies = new LinkedHashSet<>();
    private final Set<String> imports = new TreeSet<>();
    private final Map<String, String> prefixes = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> importedAs = new ArrayList<>();
    private final Set<String> versions = new TreeSet<>();
    private final Cache<Node, Node> recent = CacheFactory.createSimpleCache(RECENT_NODES);
    private long unlistedWarnings;
    private final Map<Node, String> minted = new LinkedHashMap<>();
    private boolean hasTriples;

    private Parsed(Input input) {
        this.input = input;
    }

    /** Reads a whole file, whose blank nodes get labels that depend on its name alone. */
    public static Parsed read(Input input, Reporter reporter) {
        return read(input, UUID.nameUUIDFromBytes(input.fileName().getBytes(StandardCharsets.UTF_8)), false, reporter);
    }

    /**
     * Reads a whole file.
     *
     * @param blankNodeScope the same scope and file give the same blank nodes, and another scope gives others
     * @throws BadDataException naming the file, the cause and, where it is known, the line
     */
    static Parsed read(Input input, UUID blankNodeScope, boolean lean, Reporter reporter) {
        Parsed parsed = new Parsed(input);
        try {
            parsed.fill(blankNodeScope, lean, reporter);
        } catch (RuntimeException e) {
            parsed.close();
            throw e;
        }
        parsed.warnings.forEach(reporter::warn);
        return parsed;
    }

    private void fill(UUID blankNodeScope, boolean lean, Reporter reporter) {
        TripleReader.Job job = new TripleReader.Job(
                input,
                new Collector(),
                blankNodeScope,
                new Reporter() {
                    @Override
                    public void warn(String message) {
                        if (warnings.size() < MOST_WARNINGS) {
                            warnings.add(message);
                        } else {
                            unlistedWarnings++;
                        }
                    }

                    @Override
                    public Task begin(String name, long total) {
                        return reporter.begin(name, total);
                    }
                },
                lean);
        try {
            input.read(reporter, bytes -> {
                Syntax.choose(input, bytes).read(bytes, job);
                return job;
            });
        } catch (OWLRuntimeException | JenaException e) {
            String cause = String.valueOf(ExceptionUtils.getRootCause(e).getMessage());
            throw new BadDataException(
                    input.name() + ": "
                            + cause.lines().map(String::strip).limit(2).collect(Collectors.joining(" ")),
                    e);
        }
        if (size() == 0) {
            throw input.error("the file holds no triples");
        }
        if (unlistedWarnings > 0) {
            warnings.add(input.name() + ": " + unlistedWarnings + " more warnings");
        }
    }

    public long size() {
        return quads.size();
    }

    /** Triples come as quads in the default graph. */
    public void forEach(Consumer<Quad> action) {
        quads.forEach(action);
    }

    public Map<String, String> prefixes() {
        return Collections.unmodifiableMap(prefixes);
    }

    /** The graphs that a quad file names. */
    public Set<Node> ownGraphs() {
        return Collections.unmodifiableSet(ownGraphs);
    }

    /** Warns of each import that isn't at hand. */
    public void reportImports(Reporter reporter, Set<String> ontologiesAtHand) {
        imports.stream()
                .filter(iri -> !ontologiesAtHand.contains(iri))
                .forEach(iri -> reporter.warn(input.name() + ": the import " + iri
                        + " is skipped, since nothing is fetched unasked; to have its terms, load it too, or list it in "
                        + Catalog.FILE_NAME));
    }

    /** A file may also type the ontologies that it imports. */
    Optional<String> ontology() {
        return ontologies.stream().filter(iri -> !imports.contains(iri)).findFirst();
    }

    /** All that {@link Namesakes.Listener} has heard. */
    Map<Node, String> minted() {
        return minted;
    }

    Set<String> imports() {
        return imports;
    }

    /** The IRIs by which an import may name this file. */
    List<String> names() {
        return Stream.of(ontology().stream(), versions.stream(), importedAs.stream())
                .flatMap(names -> names)
                .toList();
    }

    void importAs(String iri) {
        importedAs.add(iri);
    }

    List<String> importedAs() {
        return importedAs;
    }

    void warn(String message, Reporter reporter) {
        warnings.add(input.name() + ": " + message);
        reporter.warn(input.name() + ": " + message);
    }

    /** Adds to what the file itself says. */
    void add(Quad quad) {
        new Collector().quad(quad);
    }

    Input input() {
        return input;
    }

    /** Whether anything lies outside the file's own graphs. */
    boolean hasTriples() {
        return hasTriples;
    }

    List<String> warnings() {
        return warnings;
    }

    @Override
    public void close() {
        quads.close();
    }

    /** Readers make a node anew for each use. One copy takes less memory, and is quicker to compare. */
    private Node shared(Node node) {
        return node.isURI() ? recent.get(node, same -> same) : node;
    }

    private final class Collector extends StreamRDFBase implements Namesakes.Listener {
        @Override
        public void minted(Node iri, String subject) {
            minted.put(iri, subject);
        }

        @Override
        public void triple(Triple triple) {
            quad(Quad.create(Quad.defaultGraphIRI, triple));
        }

        @Override
        public void quad(Quad quad) {
            quads.add(Quad.create(
                    quad.getGraph(), shared(quad.getSubject()), shared(quad.getPredicate()), shared(quad.getObject())));
            if (quad.isDefaultGraph()) {
                hasTriples = true;
            } else {
                ownGraphs.add(quad.getGraph());
            }
            if (quad.getObject().equals(OWL2.Ontology.asNode())
                    && quad.getPredicate().equals(RDF.Nodes.type)
                    && quad.getSubject().isURI()) {
                ontologies.add(quad.getSubject().getURI());
            }
            if (quad.getPredicate().equals(OWL2.versionIRI.asNode())) {
                versions.add(quad.getObject().toString());
            }
            if (quad.getPredicate().equals(OWL2.imports.asNode())) {
                imports.add(quad.getObject().toString());
            }
        }

        @Override
        public void prefix(String prefix, String namespace) {
            if (PREFIX_NAME.matcher(prefix).matches()) {
                prefixes.put(prefix, namespace);
            }
        }
    }
}
