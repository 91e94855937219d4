package akin.ranking.mapping;

/**
 * What a curator has said of a pair.
 *
 * @param source a term's number
 * @param target a term's number
 */
public record Judgement(int source, int target, Rate rate) {
    /** The rates of pairs, from the one that should rank first. */
    public enum Rate {
        EQUIVALENT(1),
        CLOSE(2),
        UNRELATED(3);

        final int number;

        Rate(int number) {
            this.number = number;
        }
    }
}
