package akin.app;

import akin.api.IcModel;
import akin.api.Option;
import akin.api.Options;
import akin.api.Relations;
import akin.api.SetSimilarity;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that shape any score. They are read by the same code as SPARQL's options. */
class MeasureOptions {
    /** For help and completion. */
    static final class Measures implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Options.measureKeys().iterator();
        }
    }

    /** For help and completion. */
    static final class IcModels implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return IcModel.keys().iterator();
        }
    }

    /** For help and completion. */
    static final class RelationNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Relations.keys().iterator();
        }
    }

    /** Adds {@code --measure}, for a command that uses one. */
    static class WithMeasure extends MeasureOptions {
        @CommandLine.Option(
                names = "--measure",
                paramLabel = "NAME",
                order = 20,
                completionCandidates = Measures.class,
                description = "One of ${COMPLETION-CANDIDATES}. Default: lin.")
        void measure(String text) {
            set(Option.MEASURE, text);
        }
    }

    /** Adds {@code --under}. */
    static class WithUnder extends WithMeasure {
        @CommandLine.Option(
                names = "--under",
                paramLabel = "TERM",
                order = 11,
                description = "Only hits, and members of sets, at or below this term.")
        void under(String text) {
            set(Option.UNDER, text);
        }
    }

    /** Adds the flags that narrow a command's hits. */
    static final class WithHits extends WithUnder {

        @CommandLine.Option(
                names = "--min",
                paramLabel = "X",
                order = 12,
                description = "Only hits with at least this score.")
        void min(String text) {
            set(Option.MIN, text);
        }
    }

    /** For help and completion. */
    static final class SetMeasures implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Options.combineKeys().iterator();
        }
    }

    /** The flag that a command on sets has besides. */
    static final class Combine {
        @CommandLine.Option(
                names = "--combine",
                paramLabel = "NAME",
                order = 19,
                completionCandidates = SetMeasures.class,
                description = "How two sets are scored: ${COMPLETION-CANDIDATES}. Default: bma.")
        private @Nullable String name;

        boolean isGiven() {
            return name != null;
        }

        Options parse(MeasureOptions others) {
            if (name != null) {
                others.set(Option.COMBINE, name);
            }
            return SetSimilarity.requireSimilarity(others.parse());
        }
    }

    static final String RELATIONS_HELP =
            "The links to follow, with commas between: ${COMPLETION-CANDIDATES}, or IRIs. Default: is_a,part_of.";

    private final Map<Option, String> texts = new EnumMap<>(Option.class);

    @CommandLine.Option(
            names = "--ic",
            paramLabel = "MODEL",
            order = 21,
            completionCandidates = IcModels.class,
            description = "Information content: ${COMPLETION-CANDIDATES}, or the IRI of a property that holds your own"
                    + " values. Default: seco.")
    void ic(String text) {
        set(Option.IC, text);
    }

    @CommandLine.Option(
            names = "--relations",
            paramLabel = "LIST",
            order = 22,
            completionCandidates = RelationNames.class,
            description = RELATIONS_HELP)
    void relations(String text) {
        set(Option.RELATIONS, text);
    }

    @CommandLine.Option(
            names = "--alpha",
            paramLabel = "X",
            order = 23,
            description = "The power of the path in alMubaidNguyen. Default: 1.")
    void alpha(String text) {
        set(Option.ALPHA, text);
    }

    @CommandLine.Option(
            names = "--beta",
            paramLabel = "X",
            order = 24,
            description = "The power of the height in alMubaidNguyen. Default: 1.")
    void beta(String text) {
        set(Option.BETA, text);
    }

    @CommandLine.Option(
            names = "--via",
            paramLabel = "IRI",
            order = 25,
            description = "Your own property from an entity to a term. Default: taxo:annotation.")
    void via(String text) {
        set(Option.VIA, text);
    }

    @CommandLine.Option(
            names = "--exclude-evidence",
            paramLabel = "LIST",
            order = 26,
            description = "Leave out the annotations that have only these evidence codes, such as IEA,ISS.")
    void excludeEvidence(String text) {
        set(Option.EXCLUDE_EVIDENCE, text);
    }

    final void set(Option option, String text) {
        texts.put(option, text);
    }

    final Options parse() {
        return Options.parse(texts);
    }
}
