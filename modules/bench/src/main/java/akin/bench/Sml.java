package akin.bench;

import akin.taxonomy.TermSet;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.openrdf.model.URI;
import slib.graph.io.conf.GDataConf;
import slib.graph.io.loader.GraphLoaderGeneric;
import slib.graph.io.util.GFormat;
import slib.graph.model.graph.G;
import slib.graph.model.impl.graph.memory.GraphMemory;
import slib.graph.model.impl.repo.URIFactoryMemory;
import slib.graph.model.repo.URIFactory;
import slib.sml.sm.core.engine.SM_Engine;
import slib.sml.sm.core.metrics.ic.utils.IC_Conf_Topo;
import slib.sml.sm.core.utils.SMConstants;
import slib.sml.sm.core.utils.SMconf;
import slib.utils.ex.SLIB_Exception;

/** The peer, with Seco's IC. */
public final class Sml {
    private static final String NAMESPACE = "http://example.org/";

    private final URIFactory uris = URIFactoryMemory.getSingleton();
    private final SM_Engine engine;
    private final SMconf measure;
    private final SMconf bestMatchAverage = new SMconf(SMConstants.FLAG_SIM_GROUPWISE_BMA);

    /** The measure is {@code lin} or {@code resnik}. */
    Sml(Path ontology, String name) throws SLIB_Exception {
        uris.loadNamespacePrefix("T", NAMESPACE);
        G graph = new GraphMemory(uris.getURI(NAMESPACE));
        GraphLoaderGeneric.populate(new GDataConf(GFormat.OBO, ontology.toString()), graph);
        engine = new SM_Engine(graph);
        measure = new SMconf(
                name.equals("lin")
                        ? SMConstants.FLAG_SIM_PAIRWISE_DAG_NODE_LIN_1998
                        : SMConstants.FLAG_SIM_PAIRWISE_DAG_NODE_RESNIK_1995,
                new IC_Conf_Topo(SMConstants.FLAG_ICI_SECO_2004));
    }

    /** SML's whole process, from a file and two terms' numbers to one score. */
    public static void main(String[] arguments) throws SLIB_Exception {
        Sml sml = new Sml(Path.of(arguments[0]), "lin");
        System.out.println(
                sml.score(sml.term(Integer.parseInt(arguments[1])), sml.term(Integer.parseInt(arguments[2]))));
    }

    URI term(int number) {
        return uris.getURI(NAMESPACE + number);
    }

    /** The best-match average, which fills the whole table of term scores. */
    double score(Set<URI> x, Set<URI> y) throws SLIB_Exception {
        return engine.compare(bestMatchAverage, measure, x, y);
    }

    Set<URI> terms(TermSet set) {
        return set.stream().mapToObj(this::term).collect(Collectors.toSet());
    }

    double score(URI a, URI b) throws SLIB_Exception {
        return engine.compare(measure, a, b);
    }
}
