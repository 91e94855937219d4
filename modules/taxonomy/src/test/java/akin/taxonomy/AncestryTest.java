package akin.taxonomy;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.IntPairs;
import org.junit.jupiter.api.Test;

class AncestryTest {
    /** The chain has 50 million pairs, and each leaf at its end adds 10,001. */
    @Test
    void tooManyPairsAreRefusedBeforeTheyAreHeld() {
        Links links = new Links(55_000, new IntPairs(), new IntPairs(), new IntPairs(), new IntPairs());
        for (int id = 1; id < 55_000; id++) {
            links.isA().add(id, Math.min(id, Hierarchy.MAX_DEPTH) - 1);
        }

        assertThatThrownBy(() -> new Hierarchy(links, Cancellation.NEVER))
                .isInstanceOf(BadDataException.class)
                .hasMessageContaining("more than 500000000 pairs of a term and an ancestor");
    }
}
