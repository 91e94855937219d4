package akin.jena.sparql;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One of Akin's namespaces. A predicate in it is one of its data terms, or else must be a function. */
record Namespace(String prefix, String iri, Set<String> data) {
    private static final List<Namespace> ALL = List.of(
            new Namespace("taxo", Taxo.NAMESPACE, Taxo.DATA),
            new Namespace("wsim", Wsim.NAMESPACE, Wsim.DATA),
            new Namespace("krank", Krank.NAMESPACE, Krank.DATA));

    static Optional<Namespace> of(String name) {
        return ALL.stream().filter(each -> name.startsWith(each.iri)).findFirst();
    }

    /** Whether a predicate must be one of Akin's functions. */
    static boolean isReserved(String name) {
        return of(name).filter(namespace -> !namespace.data.contains(name)).isPresent();
    }

    static String shorten(String name) {
        return of(name).map(each -> each.prefix + ":" + name.substring(each.iri.length()))
                .orElse(name);
    }
}
