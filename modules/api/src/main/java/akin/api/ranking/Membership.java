package akin.api.ranking;

import akin.api.TermIndex;
import akin.taxonomy.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;

/**
 * Decides which terms make each ontology. An ontology is a named graph, less any term that it only mentions while
 * another graph gives that term a parent. The terms that are in no named graph make one more.
 *
 * @param whole the terms of the view, which need not include the graphs
 * @param graphs the terms of each named graph
 */
public record Membership(TermIndex whole, SortedMap<String, TermIndex> graphs) {
    /**
     * One ontology's terms.
     *
     * @param inView whether the view knows them all
     * @param iris sorted
     */
    public record Members(String name, boolean inView, List<String> iris) {}

    private static final String UNNAMED = "the default graph";
    private static final int BYTES_PER_TERM = 400;

    /** Those that have any term. */
    public List<Members> ontologies() {
        List<Members> all = new ArrayList<>();
        graphs.forEach((name, own) -> {
            List<String> iris = own.iris().stream()
                    .filter(iri ->
                            hasParent(own, iri) || graphs.values().stream().noneMatch(other -> hasParent(other, iri)))
                    .toList();
            boolean inView = iris.stream().allMatch(whole::knows);
            all.add(new Members(
                    name, inView, inView ? iris.stream().filter(whole::isLive).toList() : iris));
        });
        List<String> others = whole.iris().stream()
                .filter(iri -> graphs.values().stream().noneMatch(own -> own.isLive(iri)))
                .toList();
        all.add(new Members(UNNAMED, true, others));
        return all.stream().filter(members -> !members.iris().isEmpty()).toList();
    }

    /** A rough size of the indexes that this keeps in memory. */
    public long estimateBytes() {
        return BYTES_PER_TERM
                * (whole.iris().size()
                        + graphs.values().stream()
                                .mapToLong(own -> own.iris().size())
                                .sum());
    }

    private static boolean hasParent(TermIndex terms, String iri) {
        Hierarchy hierarchy = terms.hierarchy();
        return terms.isLive(iri)
                && Arrays.stream(hierarchy.parents(terms.term(iri)))
                        .anyMatch(parent -> hierarchy.id(parent) != Hierarchy.VIRTUAL);
    }
}
