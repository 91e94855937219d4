package akin.ranking;

/** Says to which child of a cell a vector goes, by a small tree of axis-parallel cuts. */
sealed interface Rule {
    boolean sendsLeft(float[] vector);

    /** A leaf of the small tree. */
    enum Side implements Rule {
        LEFT,
        RIGHT;

        @Override
        public boolean sendsLeft(float[] vector) {
            return this == LEFT;
        }
    }

    /** A cut of the small tree. */
    record Fork(int coordinate, float threshold, Rule below, Rule above) implements Rule {
        boolean isBelow(float[] vector) {
            return vector[coordinate] <= threshold;
        }

        @Override
        public boolean sendsLeft(float[] vector) {
            return (isBelow(vector) ? below : above).sendsLeft(vector);
        }

        /** This cut over other rules, or just their side if they agree. */
        Rule over(Rule newBelow, Rule newAbove) {
            return newBelow instanceof Side && newBelow.equals(newAbove)
                    ? newBelow
                    : new Fork(coordinate, threshold, newBelow, newAbove);
        }
    }
}
