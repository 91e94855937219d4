package akin.taxonomy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.IntPairs;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class HierarchyTest {
    private static Links chain(int length) {
        Links links = new Links(length, new IntPairs(), new IntPairs(), new IntPairs(), new IntPairs());
        for (int id = 1; id < length; id++) {
            links.isA().add(id - 1, id);
        }
        return links;
    }

    @Test
    void aDeepChainIsIndexed() {
        Hierarchy hierarchy = new Hierarchy(chain(2_000), Cancellation.NEVER);

        assertThat(hierarchy.taxonomies()).containsExactly(new Taxonomy(0, 2_000, 2_000, 1));
        assertThat(hierarchy.depth(hierarchy.term(0))).isEqualTo(1_999);
    }

    @Test
    void aChainPastTheLimitIsRefusedAndOverflowsNoStack() {
        assertThatThrownBy(() -> new Hierarchy(chain(500_000), Cancellation.NEVER))
                .isInstanceOf(BadDataException.class)
                .hasMessageContainingAll("499999", "10000");
    }

    @Test
    void cyclesAreNamedButEquivalencesAreNot() {
        Links links = chain(6);
        links.other().add(2, 0);
        links.same().add(4, 5);

        Hierarchy hierarchy = new Hierarchy(links, Cancellation.NEVER);

        assertThat(hierarchy.size()).isEqualTo(3);
        assertThat(hierarchy.cycles()).containsExactly(List.of(0, 1, 2));
    }

    @Test
    void aCancelledTableIsBuiltByTheNextCaller() {
        Hierarchy hierarchy = new Hierarchy(chain(3), Cancellation.NEVER);
        InformationContent ic = InformationContent.of(hierarchy, IntrinsicIc.SECO);
        Cancellation stop = () -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> new Scorer(TermMeasure.RADA, ic, Exponents.DEFAULT, stop).score(0, 2))
                .isInstanceOf(CancellationException.class);
        assertThat(new Scorer(TermMeasure.RADA, ic, Exponents.DEFAULT, Cancellation.NEVER).score(0, 2))
                .isEqualTo(2);
    }
}
