package akin.core;

import java.util.stream.IntStream;

/** Union-find over the numbers from 0. A set is named by its least member. */
public final class DisjointSets {
    private final int[] leader;

    public DisjointSets(int size) {
        leader = IntStream.range(0, size).toArray();
    }

    public int find(int member) {
        int at = member;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }

    public void union(int a, int b) {
        int first = find(a);
        int second = find(b);
        leader[Math.max(first, second)] = Math.min(first, second);
    }
}
