package akin.jena;

import org.apache.jena.assembler.Assembler;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.rdf.model.ResourceFactory;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.assembler.AssemblerUtils;
import org.apache.jena.tdb2.assembler.DatasetAssemblerTDB2;

/** Opens the TDB2 stores of a configuration as Jena 5 does, and puts {@link Tdb2Aborts} on them. */
public final class Tdb2Assembler extends DatasetAssemblerTDB2 {
    private Tdb2Assembler() {}

    /** Takes the place of Jena's own. */
    public static void register() {
        for (String type : new String[] {"DatasetTDB", "DatasetTDB2"}) {
            AssemblerUtils.registerDataset(
                    ResourceFactory.createResource("http://jena.apache.org/2016/tdb#" + type), new Tdb2Assembler());
        }
    }

    @Override
    public DatasetGraph createDataset(Assembler assembler, Resource root) {
        DatasetGraph store = super.createDataset(assembler, root);
        Tdb2Aborts.guard(store);
        return store;
    }
}
