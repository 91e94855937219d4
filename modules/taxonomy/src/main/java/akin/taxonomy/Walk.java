package akin.taxonomy;

/** Finds all that lies above some vertices. One instance serves many walks, and allocates nothing for each. */
final class Walk {
    private final int[] reached;
    private final int[] lastWalk;
    private int walk;
    private int count;

    Walk(int vertices) {
        reached = new int[vertices];
        lastWalk = new int[vertices];
    }

    void begin() {
        walk++;
        count = 0;
    }

    void reach(int vertex) {
        if (!hasReached(vertex)) {
            lastWalk[vertex] = walk;
            reached[count++] = vertex;
        }
    }

    void reachParents(int vertex, Adjacency parents) {
        for (int entry = parents.start(vertex); entry < parents.end(vertex); entry++) {
            reach(parents.target(entry));
        }
    }

    /** Goes up from all that has been reached, and returns how many vertices that makes. */
    int climb(Adjacency parents) {
        for (int i = 0; i < count; i++) {
            reachParents(reached[i], parents);
        }
        return count;
    }

    /** A whole walk, from one vertex, which counts as reached. */
    int from(int vertex, Adjacency parents) {
        begin();
        reach(vertex);
        return climb(parents);
    }

    boolean hasReached(int vertex) {
        return lastWalk[vertex] == walk;
    }

    int reached(int index) {
        return reached[index];
    }
}
