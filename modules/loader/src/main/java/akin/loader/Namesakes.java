package akin.loader;

import akin.core.BadDataException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;

/** Refuses files whose different records, terms or patients would get one IRI, and so become one. */
final class Namesakes {
    /** Hears of each IRI that a reader makes of an id that holds only within its file. */
    interface Listener {
        /** The subject is that of a phenopacket, which other files may describe too. Else it is empty. */
        void minted(Node iri, String subject);
    }

    private Namesakes() {}

    static void refuseAmong(List<Parsed> files) {
        Map<Node, Parsed> owners = new HashMap<>();
        for (Parsed file : files) {
            file.minted().forEach((iri, subject) -> {
                Parsed other = owners.putIfAbsent(iri, file);
                if (other != null
                        && !other.input()
                                .location()
                                .normalize()
                                .equals(file.input().location().normalize())
                        && (subject.isEmpty() || !subject.equals(other.minted().get(iri)))) {
                    throw clash(file, iri, other.input().name(), "");
                }
            });
        }
    }

    /** Checks a file against the graphs that its load has left as they were. */
    static void refuseInStore(Parsed file, DatasetGraph dataset, Set<Node> changed) {
        file.minted().forEach((iri, subject) -> {
            for (Quad quad : Iter.toList(dataset.findNG(Node.ANY, iri, RDF.Nodes.type, Node.ANY))) {
                Node graph = quad.getGraph();
                if (!changed.contains(graph) && (subject.isEmpty() || isAnother(dataset, graph, iri, subject))) {
                    List<String> files = LoadRecord.all(dataset).stream()
                            .filter(record -> record.graph().equals(graph))
                            .flatMap(record -> record.files().stream())
                            .toList();
                    throw clash(
                            file,
                            iri,
                            "the stored " + (files.isEmpty() ? graph.toString() : String.join(", ", files)),
                            ", or give --graph " + graph + " to replace that graph");
                }
            }
        });
    }

    private static boolean isAnother(DatasetGraph dataset, Node graph, Node iri, String subject) {
        return dataset.contains(graph, iri, RDFS.Nodes.label, Node.ANY)
                && !dataset.contains(graph, iri, RDFS.Nodes.label, NodeFactory.createLiteralString(subject));
    }

    private static BadDataException clash(Parsed file, Node iri, String other, String otherWay) {
        boolean ofPacket = !file.minted().getOrDefault(iri, "").isEmpty();
        return file.input()
                .error("it and " + other + " each have their own " + iri + ", and the two would become one; "
                        + (ofPacket
                                ? "give each subject's phenopacket its own id"
                                : "change an id, or one file's name before its extension")
                        + otherWay);
    }
}
