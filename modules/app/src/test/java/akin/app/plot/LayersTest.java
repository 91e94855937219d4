package akin.app.plot;

import static org.assertj.core.api.Assertions.assertThat;

import akin.app.plot.Layers.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final double WIDTH = 50;

    @Property(tries = 50, seed = "1")
    void boxesNeverOverlapAndAllLieWithinTheWidth(@ForAll long seed) {
        Random random = new Random(seed);
        Layers layers = new Layers();
        List<Slot> slots = new ArrayList<>(List.of(layers.add(0, WIDTH)));
        for (int i = 0; i < 30; i++) {
            Slot parent = slots.get(random.nextInt(slots.size()));
            Slot child = layers.add(parent.layer + 1 + random.nextInt(2), WIDTH);
            layers.link(child, parent);
            slots.stream()
                    .filter(other -> other.layer < child.layer && random.nextInt(8) == 0)
                    .forEach(other -> layers.link(child, other));
            slots.add(child);
        }

        double width = layers.arrange();

        for (Slot slot : slots) {
            assertThat(slot.x).isBetween(WIDTH / 2 - 1e-9, width - WIDTH / 2 + 1e-9);
            assertThat(slots)
                    .filteredOn(other -> other.layer == slot.layer && Math.abs(other.x - slot.x) < WIDTH)
                    .containsExactly(slot);
        }
    }

    @Test
    void aCrossingIsUntied() {
        Layers layers = new Layers();
        List<Slot> upper = List.of(layers.add(0, WIDTH), layers.add(0, WIDTH));
        List<Slot> lower = List.of(layers.add(1, WIDTH), layers.add(1, WIDTH));
        layers.link(lower.get(0), upper.get(1));
        layers.link(lower.get(1), upper.get(0));

        layers.arrange();

        assertThat(lower.get(0).x).isEqualTo(upper.get(1).x);
        assertThat(lower.get(1).x).isEqualTo(upper.get(0).x);
    }
}
