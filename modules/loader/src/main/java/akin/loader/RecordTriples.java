package akin.loader;

import akin.api.Iris;
import akin.api.records.PlainNames;
import akin.jena.RecordVocabulary;
import akin.jena.sparql.Wsim;
import java.math.BigDecimal;
import org.apache.commons.io.FilenameUtils;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.lang.LabelToNode;
import org.apache.jena.vocabulary.RDF;

/** Writes the records of one file as triples, with weights in the spelling that every RDF syntax has. */
final class RecordTriples {
    private final TripleReader.Job job;
    private final LabelToNode blankNodes;

    RecordTriples(TripleReader.Job job) {
        this.job = job;
        blankNodes = LabelToNode.createScopeByDocumentHash(job.blankNodeScope());
        job.out().prefix("wsim", Wsim.NAMESPACE);
        job.out().prefix("rdf", RDF.uri);
    }

    /** The file's name without its extension. */
    String file() {
        return FilenameUtils.getBaseName(job.input().fileName());
    }

    Node record(String id) {
        Node record = NodeFactory.createURI(PlainNames.record(file(), id));
        if (!Iris.isAbsolute(id)) {
            job.minted(record, "");
        }
        return record;
    }

    static Node name(String name) {
        return NodeFactory.createURI(PlainNames.iri(name));
    }

    Node blank() {
        return blankNodes.create();
    }

    void add(Node subject, Node predicate, Node object) {
        job.out().triple(Triple.create(subject, predicate, object));
    }

    void add(Node subject, Node predicate, double weight, Node object) {
        Node wrapper = blank();
        add(subject, predicate, wrapper);
        add(wrapper, RecordVocabulary.WEIGHT, NodeFactory.createLiteralDT(decimal(weight), XSDDatatype.XSDdecimal));
        add(wrapper, RDF.Nodes.value, object);
    }

    /** Reads back as the same number. */
    static String decimal(double weight) {
        return BigDecimal.valueOf(weight).toPlainString();
    }
}
