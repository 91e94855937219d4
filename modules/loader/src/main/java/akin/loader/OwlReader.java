package akin.loader;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.io.OWLOntologyDocumentSource;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.ReaderDocumentSource;
import org.semanticweb.owlapi.io.StreamDocumentSource;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLDocumentFormat;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.util.SAXParsers;
import org.semanticweb.owlapi.vocab.OWLXMLVocabulary;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Reads OWL/XML, functional or Manchester syntax with the OWL API. */
record OwlReader(OWLParser parser) implements TripleReader {
    @Override
    public void read(InputStream bytes, Job job) throws IOException {
        IRI base = IRI.create(job.input().base());
        OWLOntologyDocumentSource source = parser instanceof OWLXMLParser
                ? new StreamDocumentSource(checkXml(bytes, job), base, null, null)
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

    /** The OWL API skips an element that it doesn't know in silence, and gives no line for broken XML. */
    private static InputStream checkXml(InputStream bytes, Job job) throws IOException {
        byte[] xml = bytes.readAllBytes();
        Set<String> known = Arrays.stream(OWLXMLVocabulary.values())
                .map(OWLXMLVocabulary::getShortForm)
                .collect(Collectors.toSet());
        DefaultHandler checker = new DefaultHandler() {
            private Locator place = new LocatorImpl();

            @Override
            public void setDocumentLocator(Locator locator) {
                place = locator;
            }

            @Override
            public void startElement(String namespace, String name, String written, Attributes attributes) {
                if (!known.contains(name) && !name.equals("Prefix")) {
                    job.warn(place.getLineNumber(), "<" + written + "> is no element of OWL/XML, and may be left out");
                }
            }
        };
        try {
            // The OWL API puts its own limit in place of the JVM's.
            String entityLimit = System.getProperty(
                    "jdk.xml.entityExpansionLimit", new OWLOntologyLoaderConfiguration().getEntityExpansionLimit());
            SAXParsers.initParserWithOWLAPIStandards(null, entityLimit).parse(new ByteArrayInputStream(xml), checker);
        } catch (SAXException e) {
            throw job.xmlError(e);
        }
        return new ByteArrayInputStream(xml);
    }
}
