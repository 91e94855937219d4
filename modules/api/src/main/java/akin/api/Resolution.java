package akin.api;

import java.util.Optional;
import java.util.function.Supplier;

/** What an id, a code or a label stands for. */
public sealed interface Resolution {
    /** The term's number, or {@link TermIndex#NONE}. */
    default int term() {
        return TermIndex.NONE;
    }

    /** What the user should be told: a substitution, or why there is no term. */
    Optional<String> remark();

    /** One live term, under the IRI that was asked for or that replaces it. */
    record Found(int term, String iri, Optional<String> remark) implements Resolution {}

    /**
     * No term: the name is unknown, or obsolete with no successor.
     *
     * @param reason says which
     * @param hint adds any near misses, which are sought only if the remark is wanted
     */
    record Missing(String reason, Supplier<String> hint) implements Resolution {
        public Missing(String reason) {
            this(reason, () -> "");
        }

        @Override
        public Optional<String> remark() {
            return Optional.of(reason + hint.get());
        }
    }

    /** Several terms, which the reason lists. */
    record Ambiguous(String reason) implements Resolution {
        @Override
        public Optional<String> remark() {
            return Optional.of(reason);
        }
    }
}
