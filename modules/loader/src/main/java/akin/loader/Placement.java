package akin.loader;

import akin.loader.LoadRecord.NamedBy;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.G;

/**
 * Where a file goes when the user names no graph.
 *
 * @param graph for the triples that the file itself puts into none
 * @param superseded the graphs of an earlier load of the same file
 */
record Placement(Node graph, Set<Node> superseded) {
    private static final String FROM_NAME = "urn:akin:graph:";

    /** Every OBO file describes the same few properties, which says nothing of which file it is. */
    private static final Pattern BUILT_IN =
            Pattern.compile("http://(www.w3.org|www.geneontology.org/formats|purl.obolibrary.org/obo/IAO_).*");

    /** The graphs in {@code taken} were written by this very load, and are left alone. */
    static Placement of(Parsed file, DatasetGraph dataset, Set<Node> taken) {
        List<LoadRecord> earlier = earlierLoads(file, dataset, taken);
        Optional<Node> reused = graphs(earlier, NamedBy.AKIN).findFirst();
        Set<Node> superseded = new HashSet<>(graphs(earlier, NamedBy.FILE).toList());
        reused.ifPresent(superseded::add);
        return new Placement(reused.orElseGet(() -> freeName(file, dataset)), superseded);
    }

    /** Refuses to guess which graph a file replaces. */
    private static List<LoadRecord> earlierLoads(Parsed file, DatasetGraph dataset, Set<Node> taken) {
        List<LoadRecord> alike = LoadRecord.all(dataset).stream()
                .filter(record -> record.namedBy() != NamedBy.USER
                        && !taken.contains(record.graph())
                        && isOfSameFile(record, file, dataset))
                .toList();
        List<LoadRecord> inPlace =
                alike.stream().filter(record -> isInSamePlace(record, file)).toList();
        if (!inPlace.isEmpty()) {
            return inPlace;
        }
        List<Node> graphs = graphs(alike, NamedBy.AKIN).toList();
        boolean isNameless =
                !file.input().hasLastingLocation() && file.ontology().isEmpty();
        if (graphs.size() > (isNameless ? 0 : 1)) {
            throw file.input()
                    .error("it may be a new version of " + StringUtils.join(graphs, " or ")
                            + "; give --graph with that IRI to replace it, or with a new one to keep it");
        }
        return alike;
    }

    private static boolean isInSamePlace(LoadRecord record, Parsed file) {
        return record.location().isPresent()
                && record.location()
                        .equals(LoadRecord.of(record.graph(), file, record.namedBy())
                                .location());
    }

    private static Stream<Node> graphs(List<LoadRecord> records, NamedBy namedBy) {
        return records.stream().filter(record -> record.namedBy() == namedBy).map(LoadRecord::graph);
    }

    /**
     * The name and the ontology IRI must be the same. With no IRI, a name such as terms.ttl proves little, so the file must
     * also be in the same place, or describe at least half of what the graph does.
     */
    private static boolean isOfSameFile(LoadRecord record, Parsed file, DatasetGraph dataset) {
        LoadRecord now = LoadRecord.of(record.graph(), file, record.namedBy());
        if (!record.files().equals(now.files()) || !record.ontology().equals(now.ontology())) {
            return false;
        }
        if (now.ontology().isPresent() || isInSamePlace(record, file)) {
            return true;
        }
        if (!file.minted().isEmpty()
                && now.location().isPresent()
                && record.location().isPresent()) {
            // Any two tables may have a p1, so shared ids prove nothing.
            return false;
        }
        Set<Node> subjects = G.allPO(dataset.getGraph(record.graph()), Node.ANY, Node.ANY);
        subjects.removeIf(subject ->
                !subject.isURI() || BUILT_IN.matcher(subject.getURI()).matches());
        int described = subjects.size();
        file.forEach(quad -> subjects.remove(quad.getSubject()));
        return described > 0 && 2 * subjects.size() <= described;
    }

    /** The ontology's IRI, else one made from the file's name. */
    private static Node freeName(Parsed file, DatasetGraph dataset) {
        String fromName = FROM_NAME
                + URLEncoder.encode(file.input().fileName(), StandardCharsets.UTF_8)
                        .replace("+", "%20");
        Stream<String> numbered = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? fromName : fromName + "-" + number);
        return Stream.concat(file.ontology().stream(), numbered)
                .map(NodeFactory::createURI)
                .filter(graph ->
                        !dataset.containsGraph(graph) && !file.ownGraphs().contains(graph))
                .findFirst()
                .orElseThrow();
    }
}
