package akin.loader;

import akin.core.Reporter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.jena.riot.system.StreamRDFLib;

/**
 * The {@code catalog-v001.xml} in which Protégé and ROBOT say where an ontology's imports are. The JDK's own reader of
 * catalogs would fetch those that this one names.
 */
final class Catalog {
    static final String FILE_NAME = "catalog-v001.xml";

    private final Map<String, String> exact = new HashMap<>();
    private final Map<String, String> byPrefix = new HashMap<>();

    private Catalog() {}

    /** The one in a file's folder, which is empty if there is none. */
    static Catalog beside(Input importer, Reporter reporter) {
        Catalog catalog = new Catalog();
        if (!importer.isRemote() && importer.hasLastingLocation()) {
            Path file = Path.of(importer.name()).resolveSibling(FILE_NAME);
            if (Files.exists(file)) {
                Input input = Input.of(file);
                TripleReader.Job job = new TripleReader.Job(input, StreamRDFLib.sinkNull(), new UUID(0, 0), reporter);
                catalog.add(input.read(reporter, bytes -> Xml.read(bytes, job)), input.base(), job);
            }
        }
        return catalog;
    }

    private void add(Xml element, String outerBase, TripleReader.Job job) {
        try {
            String base = element.attribute("base")
                    .map(own -> resolve(outerBase, own))
                    .orElse(outerBase);
            switch (element.name()) {
                case "uri" -> exact.putIfAbsent(element.require("name"), resolve(base, element.require("uri")));
                case "rewriteURI" ->
                    byPrefix.putIfAbsent(
                            element.require("uriStartString"), resolve(base, element.require("rewritePrefix")));
                default -> {
                    for (Xml child : element.children().toList()) {
                        add(child, base, job);
                    }
                }
            }
        } catch (IllegalArgumentException e) {
            throw job.error(element.line(), String.valueOf(e.getMessage()));
        }
    }

    /** People write a path as it is, with its spaces and backslashes. */
    private static String resolve(String base, String reference) {
        return URI.create(base)
                .resolve(reference.replace(" ", "%20").replace('\\', '/'))
                .toString();
    }

    /** Where an import is said to be, if that is on this machine. */
    Optional<Path> find(String iri) {
        return Optional.ofNullable(exact.get(iri))
                .or(() -> byPrefix.entrySet().stream()
                        .filter(rewrite -> iri.startsWith(rewrite.getKey()))
                        .max(Comparator.comparingInt(rewrite -> rewrite.getKey().length()))
                        .map(rewrite -> rewrite.getValue()
                                + iri.substring(rewrite.getKey().length())))
                .flatMap(Catalog::localPath);
    }

    private static Optional<Path> localPath(String reference) {
        try {
            return Optional.of(new URI(reference))
                    .filter(place ->
                            "file".equals(place.getScheme()) && place.getAuthority() == null && place.getPath() != null)
                    .map(place -> Path.of(place.getPath()).normalize());
        } catch (URISyntaxException | InvalidPathException e) {
            // The import is then reported as skipped.
            return Optional.empty();
        }
    }
}
