package akin.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.jena.atlas.io.IO;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.tdb2.DatabaseMgr;
import org.apache.jena.tdb2.loader.DataLoader;
import org.apache.jena.tdb2.loader.LoaderFactory;
import org.obolibrary.obo2owl.OWLAPIObo2Owl;
import org.obolibrary.oboformat.parser.OBOFormatParser;
import org.semanticweb.owlapi.formats.RDFXMLDocumentFormat;
import org.semanticweb.owlapi.model.OWLException;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyManager;
import org.semanticweb.owlapi.rdf.rdfxml.renderer.RDFXMLStorerFactory;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyFactoryImpl;
import uk.ac.manchester.cs.owl.owlapi.OWLOntologyManagerImpl;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NoOpReadWriteLock;
import uk.ac.manchester.cs.owl.owlapi.concurrent.NonConcurrentOWLOntologyBuilder;

/** The usual way from OBO to TDB2: the OWL API saves RDF/XML, and tdb2.tdbloader's default loader puts it into a graph. */
public final class StandardLoad {
    private StandardLoad() {}

    /** Takes an OBO file, and a folder to make a store in. */
    public static void main(String[] arguments) throws IOException, OWLException {
        Path folder = Files.createTempDirectory(Path.of(arguments[1]), "standard");
        Path rdf = folder.resolve("ontology.rdf");
        OWLOntologyManager manager = new OWLOntologyManagerImpl(new OWLDataFactoryImpl(), new NoOpReadWriteLock());
        manager.getOntologyFactories().add(new OWLOntologyFactoryImpl(new NonConcurrentOWLOntologyBuilder()));
        manager.getOntologyStorers().add(new RDFXMLStorerFactory());
        try (Reader obo = new InputStreamReader(IO.openFile(arguments[0]), StandardCharsets.UTF_8);
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(rdf))) {
            OWLOntology ontology = new OWLAPIObo2Owl(manager).convert(new OBOFormatParser().parse(obo));
            ontology.saveOntology(new RDFXMLDocumentFormat(), out);
            manager.removeOntology(ontology);
        }
        DataLoader loader = LoaderFactory.phasedLoader(
                DatabaseMgr.connectDatasetGraph(folder.resolve("store").toString()),
                NodeFactory.createURI("urn:bench:graph"),
                (format, values) -> {});
        loader.startBulk();
        loader.load(rdf.toString());
        loader.finishBulk();
    }
}
