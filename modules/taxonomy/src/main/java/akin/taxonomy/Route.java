package akin.taxonomy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A path between two terms through a common ancestor.
 *
 * @param up the terms from the first one up to the ancestor, both included
 * @param down the terms after the ancestor, down to the second one
 */
public record Route(List<Integer> up, List<Integer> down) {
    public int links() {
        return up.size() - 1 + down.size();
    }

    static Route between(Hierarchy hierarchy, int a, int b, short[] shortest) {
        Adjacency ancestors = hierarchy.ancestry().lists();
        int turn = hierarchy
                .commonAncestors(a, b)
                .boxed()
                .min(Comparator.comparingInt(
                        common -> shortest[ancestors.find(a, common)] + shortest[ancestors.find(b, common)]))
                .orElseThrow();
        List<Integer> down = climb(hierarchy, b, turn, shortest);
        Collections.reverse(down);
        return new Route(List.copyOf(climb(hierarchy, a, turn, shortest)), List.copyOf(down.subList(1, down.size())));
    }

    private static List<Integer> climb(Hierarchy hierarchy, int from, int to, short[] shortest) {
        Adjacency ancestors = hierarchy.ancestry().lists();
        List<Integer> path = new ArrayList<>(List.of(from));
        int at = from;
        while (at != to) {
            at = Arrays.stream(hierarchy.parents(at))
                    .filter(parent -> hierarchy.isAtOrBelow(parent, to))
                    .boxed()
                    .min(Comparator.comparingInt(parent -> shortest[ancestors.find(parent, to)]))
                    .orElseThrow();
            path.add(at);
        }
        return path;
    }
}
