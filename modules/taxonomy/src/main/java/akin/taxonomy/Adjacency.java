package akin.taxonomy;

import akin.core.IntPairs;
import java.util.Arrays;

/** A sorted list of distinct numbers for each vertex, end to end in one array. An index into it is an <em>entry</em>. */
final class Adjacency {
    private final int[] starts;
    private final int[] targets;

    Adjacency(int[] starts, int[] targets) {
        this.starts = starts;
        this.targets = targets;
    }

    /** Lists the second number of each pair under the first. */
    static Adjacency of(int vertices, IntPairs... lists) {
        int[] starts = new int[vertices + 1];
        for (IntPairs pairs : lists) {
            pairs.forEach((from, to) -> starts[from + 1]++);
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] targets = new int[starts[vertices]];
        int[] next = starts.clone();
        for (IntPairs pairs : lists) {
            pairs.forEach((from, to) -> targets[next[from]++] = to);
        }
        int kept = 0;
        for (int vertex = 0; vertex < vertices; vertex++) {
            int start = starts[vertex];
            Arrays.sort(targets, start, next[vertex]);
            starts[vertex] = kept;
            for (int entry = start; entry < next[vertex]; entry++) {
                if (entry == start || targets[entry] != targets[kept - 1]) {
                    targets[kept++] = targets[entry];
                }
            }
        }
        starts[vertices] = kept;
        return new Adjacency(starts, Arrays.copyOf(targets, kept));
    }

    int vertices() {
        return starts.length - 1;
    }

    int entries() {
        return targets.length;
    }

    int start(int vertex) {
        return starts[vertex];
    }

    int end(int vertex) {
        return starts[vertex + 1];
    }

    int count(int vertex) {
        return end(vertex) - start(vertex);
    }

    int target(int entry) {
        return targets[entry];
    }

    /** The entry of a target in a vertex's list, or a negative number. */
    int find(int vertex, int target) {
        return Arrays.binarySearch(targets, start(vertex), end(vertex), target);
    }

    /** The first entry in a vertex's list whose target is at least some number, else the list's end. */
    int firstFrom(int vertex, int least) {
        int found = find(vertex, least);
        return found >= 0 ? found : -found - 1;
    }

    int[] list(int vertex) {
        return Arrays.copyOfRange(targets, start(vertex), end(vertex));
    }
}
