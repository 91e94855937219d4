package akin.app;

import akin.api.Options;
import akin.api.records.RecordOptions;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import picocli.CommandLine;

/** The flags that say how records are read. They go through the same code as SPARQL's options. */
class RecordFlags {
    static final String RECORD_HELP = "an IRI, a CURIE, a local name or a label";

    /** For help and completion. */
    static final class LabelMeasures implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RecordOptions.labelKeys().iterator();
        }
    }

    /** Adds the flags that shape a score. */
    static final class OfScores extends RecordFlags {
        @CommandLine.Mixin
        private MeasureOptions ofLabels;

        @Override
        Options ofTerms() {
            return ofLabels.parse();
        }

        @CommandLine.Option(
                names = "--labels",
                paramLabel = "NAME",
                order = 12,
                completionCandidates = LabelMeasures.class,
                description = "How vertex labels match: ${COMPLETION-CANDIDATES}. Default: exact.")
        void labels(String text) {
            set(RecordOptions.LABELS, text);
        }

        @CommandLine.Option(
                names = "--numbers",
                paramLabel = "HOW",
                order = 15,
                description = "How numbers and dates match: exact, or range. Default: exact.")
        void numbers(String text) {
            set(RecordOptions.NUMBERS, text);
        }

        @CommandLine.Option(
                names = "--edge",
                paramLabel = "NAME",
                order = 16,
                description = "How two weights compare: manhattan, or minmax. Default: manhattan.")
        void edge(String text) {
            set(RecordOptions.EDGE, text);
        }

        @CommandLine.Option(
                names = "--decay",
                paramLabel = "D",
                order = 17,
                description = "By how much deeper weights count less. Default: 0.5.")
        void decay(String text) {
            set(RecordOptions.DECAY, text);
        }

        @CommandLine.Option(
                names = "--node-share",
                paramLabel = "N",
                order = 18,
                description = "The part of structure similarity that a vertex's label earns. Default: 0.1.")
        void nodeShare(String text) {
            set(RecordOptions.NODE_SHARE, text);
        }

        @CommandLine.Option(
                names = "--degradation",
                paramLabel = "F",
                order = 19,
                description = "By how much an unmatched subgraph earns less with each level. Default: 0.5.")
        void degradation(String text) {
            set(RecordOptions.DEGRADATION, text);
        }

        @CommandLine.Option(
                names = "--adjust",
                paramLabel = "NAME",
                order = 20,
                description = "Applied to each subgraph's similarity: identity, or sqrt. Default: identity.")
        void adjust(String text) {
            set(RecordOptions.ADJUST, text);
        }
    }

    private final Map<String, String> texts = new HashMap<>();

    @CommandLine.Option(
            names = "--ignore",
            paramLabel = "LIST",
            order = 21,
            description = "Predicates that are no edges, with commas between: IRIs, CURIEs or local names.")
    void ignore(String text) {
        set(RecordOptions.IGNORE, text);
    }

    final void set(String key, String text) {
        texts.put(key, text);
    }

    Options ofTerms() {
        return Options.DEFAULT;
    }

    final RecordOptions parse() {
        return RecordOptions.parse(texts, ofTerms());
    }
}
