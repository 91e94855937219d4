package akin.loader;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.vocabulary.OWL2;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/**
 * Writes a classification as OWL classes, each with its code as {@code skos:notation}.
 *
 * @param namespace what a code follows in its term's IRI
 */
record TermWriter(StreamRDF out, String namespace) {
    /** Names the ontology after the namespace. An empty version is left out. */
    void header(String version) {
        Node ontology = NodeFactory.createURI(namespace);
        state(ontology, RDF.Nodes.type, OWL2.Ontology.asNode());
        text(ontology, OWL2.versionInfo.asNode(), version, "");
    }

    Node term(String code) {
        return NodeFactory.createURI(
                namespace + URLEncoder.encode(code, StandardCharsets.UTF_8).replace("+", "%20"));
    }

    Node declare(String code, String title) {
        Node term = term(code);
        declare(term, code);
        label(term, title, "");
        return term;
    }

    void declare(Node term, String code) {
        state(term, RDF.Nodes.type, OWL2.Class.asNode());
        code(term, code);
    }

    void code(Node term, String code) {
        text(term, SKOS.notation.asNode(), code, "");
    }

    void label(Node term, String title, String language) {
        text(term, RDFS.Nodes.label, title, language);
    }

    void link(Node child, Node parent) {
        state(child, RDFS.Nodes.subClassOf, parent);
    }

    private void text(Node subject, Node property, String text, String language) {
        if (!text.isEmpty()) {
            state(subject, property, NodeFactory.createLiteralLang(text, language));
        }
    }

    private void state(Node subject, Node property, Node value) {
        out.triple(Triple.create(subject, property, value));
    }
}
