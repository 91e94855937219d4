package akin.jena.sparql;

import akin.jena.Tdb2Assembler;
import org.apache.jena.Jena;
import org.apache.jena.sparql.engine.QueryEngineRegistry;
import org.apache.jena.sparql.function.FunctionFactory;
import org.apache.jena.sparql.function.FunctionRegistry;
import org.apache.jena.sparql.pfunction.PropertyFunctionRegistry;
import org.apache.jena.sys.JenaSubsystemLifecycle;

/** Registers Akin when Jena starts. Jena is only half ready then, so nothing that this reaches holds a static node. */
public final class InitAkin implements JenaSubsystemLifecycle {
    @Override
    public void start() {
        Definitions.all().forEach(InitAkin::register);
        QueryEngineRegistry.addFactory(new AkinEngine());
        if (Jena.VERSION.startsWith("5.")) {
            Tdb2Assembler.register();
        }
    }

    private static <W> void register(Definition<W> definition) {
        PropertyFunctionRegistry.get().put(definition.iri(), iri -> new PropertyForm<>(definition));
        if (definition.body() instanceof Definition.OneValue<W> body) {
            register(definition.iri(), iri -> new FunctionForm<>(definition, body));
        }
    }

    /** By reflection, since the method's return type differs between Jena 5 and Jena 6. */
    private static void register(String iri, FunctionFactory factory) {
        try {
            FunctionRegistry.class
                    .getMethod("put", String.class, FunctionFactory.class)
                    .invoke(FunctionRegistry.get(), iri, factory);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Akin can't register its functions with this version of Jena", e);
        }
    }

    @Override
    public void stop() {}
}
