package akin.app;

import akin.api.TermIndex;
import akin.api.ranking.Branches;
import akin.api.ranking.Examples;
import akin.api.ranking.RankSettings;
import akin.api.ranking.RankSource;
import akin.api.ranking.Rates;
import akin.api.ranking.Scope;
import akin.core.BadDataException;
import akin.core.WrongCallException;
import akin.loader.Table;
import akin.taxonomy.Hierarchy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which terms are trained on, and where their rates come from. */
final class RateOptions {
    /** The terms that were chosen, with their rates. */
    record Rated(Scope scope, Rates rates, Terms terms) {
        /** Refuses too few rates, and tells of the terms that are left out. */
        Examples examples(RankSettings settings, Console console) {
            Examples examples = scope.examples(rates, settings);
            if (examples.rateCount() < 2) {
                throw new BadDataException("ranking needs terms of at least two rates, and these have "
                        + examples.rateCount() + "; 'akin rank inputs' shows each term's rate, and --rates sets them");
            }
            long shared = Arrays.stream(scope.terms())
                    .filter(rates::isUnderSeveralBranches)
                    .count();
            if (shared > 0) {
                console.say("terms that lie under several branches, and so have no rate: " + shared);
            }
            return examples;
        }
    }

    @Option(
            names = "--rates",
            paramLabel = "FILE",
            order = 10,
            description = "A table of term and rate, from 1 up. By default, each branch under the first term with"
                    + " several children is a rate, the largest first.")
    private @Nullable String ratesFile;

    @Option(
            names = "--branches",
            paramLabel = "FILE",
            order = 11,
            description = "The same table, where a rate also holds for the terms below.")
    private @Nullable String branchesFile;

    @Option(
            names = "--branch",
            paramLabel = "TERM",
            order = 12,
            description = "The head of the branch with the next rate; repeatable.")
    private List<String> heads = new ArrayList<>();

    @Mixin
    private ScopeOptions scopeOptions;

    @Mixin
    TermTable table;

    /** Refuses a wrong call before any data is read. */
    void check() {
        if (sources() > 1) {
            throw new WrongCallException("give only one of --rates, --branches and --branch");
        }
    }

    boolean isDefault() {
        return sources() == 0;
    }

    private long sources() {
        return Stream.of(ratesFile != null, branchesFile != null, !heads.isEmpty())
                .filter(given -> given)
                .count();
    }

    Rated read(RankSource view, RankSettings settings, Console console) {
        Scope scope = new Scope(view, settings.relations(), scopeOptions.choice());
        Terms terms = new Terms(scope.similarity(), console);
        Hierarchy hierarchy = scope.similarity().terms().hierarchy();
        Rates rates;
        if (ratesFile != null) {
            Map<Integer, Integer> stated = readTable(ratesFile, terms, console);
            if (stated.size() == Set.copyOf(stated.values()).size()
                    && stated.keySet().stream().anyMatch(term -> !hierarchy.isLeaf(term))) {
                console.warn(ratesFile + ": each rate has only one term; --branches would give it to the terms below");
            }
            rates = Rates.ofTerms(hierarchy, stated);
        } else if (branchesFile != null) {
            rates = Rates.ofBranches(hierarchy, readTable(branchesFile, terms, console));
        } else {
            rates = heads.isEmpty()
                    ? Branches.rates(scope, view.vertices(settings))
                    : Rates.ofBranches(hierarchy, inOrder(terms));
        }
        return new Rated(scope, rates, terms);
    }

    private Map<Integer, Integer> inOrder(Terms terms) {
        Map<Integer, Integer> rates = new HashMap<>();
        for (String head : heads) {
            int term = terms.argument(head).term();
            if (term == TermIndex.NONE || rates.put(term, rates.size() + 1) != null) {
                throw new WrongCallException("each --branch must name a term of its own, and '" + head + "' doesn't");
            }
        }
        return rates;
    }

    private Map<Integer, Integer> readTable(String file, Terms terms, Console console) {
        Map<Integer, Integer> rates = new HashMap<>();
        for (TermTable.Row row : table.read(console.input(file), List.of("term", "rate"), terms, console)) {
            int term = terms.cell(row, 0).term();
            if (term == TermIndex.NONE) {
                continue;
            }
            String text = row.cells().get(1);
            if (text.isEmpty()) {
                console.warn(row.input().name() + ": a term whose rate is empty is not trained on");
                continue;
            }
            double rate = Table.number(text).orElse(0);
            if (rate < 1 || rate != (int) rate) {
                throw new BadDataException(row.place() + ": a rate must be a whole number from 1, not '" + text + "'");
            }
            Integer earlier = rates.put(term, (int) rate);
            if (earlier != null && earlier != rate) {
                throw new BadDataException(
                        row.place() + ": " + row.cells().get(0) + " has the rate " + earlier + " already; keep one");
            }
        }
        return rates;
    }
}
