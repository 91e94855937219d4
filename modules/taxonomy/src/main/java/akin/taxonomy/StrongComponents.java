package akin.taxonomy;

import java.util.Arrays;

/** Tarjan's algorithm, with its own stack, since a hierarchy may be deeper than the JVM's. */
final class StrongComponents {
    private static final int NONE = -1;

    private final Adjacency links;
    private final int[] component;
    private final int[] visitOrder;
    private final int[] earliest;
    private final int[] nextEntry;
    private final int[] path;
    private final int[] unassigned;
    private int pathLength;
    private int unassignedCount;
    private int visits;
    private int components;

    private StrongComponents(Adjacency links) {
        this.links = links;
        int size = links.vertices();
        component = new int[size];
        visitOrder = new int[size];
        earliest = new int[size];
        nextEntry = new int[size];
        path = new int[size];
        unassigned = new int[size];
        Arrays.fill(component, NONE);
        Arrays.fill(visitOrder, NONE);
    }

    /** Each vertex's component, numbered from 0 so that no link leads to a greater number. */
    static int[] of(Adjacency links) {
        StrongComponents search = new StrongComponents(links);
        for (int vertex = 0; vertex < links.vertices(); vertex++) {
            if (search.visitOrder[vertex] == NONE) {
                search.explore(vertex);
            }
        }
        return search.component;
    }

    private void explore(int start) {
        enter(start);
        while (pathLength > 0) {
            int vertex = path[pathLength - 1];
            if (nextEntry[vertex] == links.end(vertex)) {
                leave(vertex);
                continue;
            }
            int target = links.target(nextEntry[vertex]);
            if (visitOrder[target] == NONE) {
                enter(target);
                continue;
            }
            if (component[target] == NONE) {
                earliest[vertex] = Math.min(earliest[vertex], earliest[target]);
            }
            nextEntry[vertex]++;
        }
    }

    private void enter(int vertex) {
        visitOrder[vertex] = visits;
        earliest[vertex] = visits++;
        nextEntry[vertex] = links.start(vertex);
        path[pathLength++] = vertex;
        unassigned[unassignedCount++] = vertex;
    }

    private void leave(int vertex) {
        pathLength--;
        if (earliest[vertex] == visitOrder[vertex]) {
            while (component[vertex] == NONE) {
                component[unassigned[--unassignedCount]] = components;
            }
            components++;
        }
    }
}
