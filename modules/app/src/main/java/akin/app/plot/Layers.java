package akin.app.plot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Places the vertices of a layered graph along their layers (Sugiyama, Tagawa and Toda 1981). Sweeps up and down move
 * each vertex towards the mean of its neighbours, which unties crossings and straightens edges.
 */
final class Layers {
    private static final int SWEEPS = 12;
    private static final double GAP = 14;

    /** A vertex, or a point where a long edge passes through a layer. */
    static final class Slot {
        final int layer;
        double x;
        private final double width;
        private final List<Slot> above = new ArrayList<>();
        private final List<Slot> below = new ArrayList<>();

        private Slot(int layer, double width) {
            this.layer = layer;
            this.width = width;
        }
    }

    /** Neighbours that touch, and so move as one. Each wish is where a member would have the layer's packing start. */
    private record Block(int size, double wishes) {
        double start() {
            return wishes / size;
        }
    }

    private final List<List<Slot>> layers = new ArrayList<>();

    Slot add(int layer, double width) {
        while (layers.size() <= layer) {
            layers.add(new ArrayList<>());
        }
        Slot slot = new Slot(layer, width);
        layers.get(layer).add(slot);
        return slot;
    }

    /** The slots of an edge, one in each layer from its lower end up. */
    List<Slot> link(Slot lower, Slot upper) {
        List<Slot> route = new ArrayList<>(List.of(lower));
        for (int layer = lower.layer - 1; layer >= upper.layer; layer--) {
            Slot last = route.get(route.size() - 1);
            Slot next = layer == upper.layer ? upper : add(layer, 0);
            last.above.add(next);
            next.below.add(last);
            route.add(next);
        }
        return route;
    }

    /** Sets every slot's centre, and returns the width of them all. */
    double arrange() {
        for (int sweep = 0; sweep <= 2 * SWEEPS; sweep++) {
            boolean down = sweep % 2 == 0;
            for (int i = 0; i < layers.size(); i++) {
                List<Slot> layer = layers.get(down ? i : layers.size() - 1 - i);
                for (Slot slot : layer) {
                    // The first sweeps look one way and find an order. The others look both ways and only shift.
                    Stream<Slot> pull = sweep <= SWEEPS
                            ? (down ? slot.above : slot.below).stream()
                            : Stream.concat(slot.above.stream(), slot.below.stream());
                    slot.x = pull.mapToDouble(other -> other.x).average().orElse(slot.x);
                }
                if (sweep <= SWEEPS) {
                    layer.sort(Comparator.comparingDouble(slot -> slot.x));
                }
                separate(layer);
            }
        }
        List<Slot> all = layers.stream().flatMap(List::stream).toList();
        double left =
                all.stream().mapToDouble(slot -> slot.x - slot.width / 2).min().orElse(0);
        all.forEach(slot -> slot.x -= left);
        return all.stream().mapToDouble(slot -> slot.x + slot.width / 2).max().orElse(0);
    }

    /** The least moves that keep a layer in order with no overlap, by pooling adjacent violators. */
    private static void separate(List<Slot> layer) {
        Deque<Block> blocks = new ArrayDeque<>();
        double packed = 0;
        for (Slot slot : layer) {
            Block block = new Block(1, slot.x - packed - slot.width / 2);
            while (!blocks.isEmpty() && blocks.getLast().start() > block.start()) {
                Block before = blocks.removeLast();
                block = new Block(before.size() + block.size(), before.wishes() + block.wishes());
            }
            blocks.addLast(block);
            slot.x = packed + slot.width / 2;
            packed += slot.width + GAP;
        }
        int next = 0;
        for (Block block : blocks) {
            layer.subList(next, next + block.size()).forEach(slot -> slot.x += block.start());
            next += block.size();
        }
    }
}
