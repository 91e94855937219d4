package akin.api;

import java.util.Optional;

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

    /** No term: the name is unknown, or obsolete with no successor. */
    record Missing(String reason) implements Resolution {
        @Override
        public Optional<String> remark() {
            return Optional.of(reason);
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
