package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import org.semanticweb.owlapi.io.OWLOntologyDocumentSource;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.ReaderDocumentSource;
import org.semanticweb.owlapi.io.StreamDocumentSource;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;

/** Reads OWL/XML, functional or Manchester syntax with the OWL API. */
record OwlReader(OWLParser parser) implements TripleReader {
    @Override
    public void read(InputStream bytes, Job job) throws IOException {
        IRI base = IRI.create(job.input().base());
        OWLOntologyDocumentSource source = parser instanceof OWLXMLParser
                ? new StreamDocumentSource(bytes, base, null, null)
                : new ReaderDocumentSource(Input.text(bytes), base, null, null);
        OWLOntology ontology = OfflineManager.newOntology();
        OWLDocumentFormat format = parser.parse(source, ontology, new OWLOntologyLoaderConfiguration());
        if (format.isPrefixOWLDocumentFormat()) {
            format.asPrefixOWLDocumentFormat()
                    .getPrefixName2PrefixMap()
                    .forEach((name, namespace) -> job.out().prefix(name.replace(":", ""), namespace));
        }
        new AxiomWriter(job).writeAll(ontology);
    }
}
