package akin.taxonomy;

import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.DisjointSets;
import akin.core.IntPairs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stated links made into rooted taxonomies: no cycle, no implied is_a link, and a virtual root over several tops. */
final class Dag {
    private final int[] vertexOfId;
    private final List<List<Integer>> cycles;
    private final IntPairs isA;
    private final IntPairs other;
    private final int[] rootOfVertex;

    Dag(Links links, Cancellation cancellation) {
        DisjointSets same = new DisjointSets(links.ids());
        links.same().forEach(same::union);
        int[] component = StrongComponents.of(Adjacency.of(
                links.ids(), links.isA().renumbered(same::find), links.other().renumbered(same::find)));
        vertexOfId = withoutGaps(component, same);
        int vertices = Arrays.stream(vertexOfId).max().orElse(-1) + 1;
        cycles = findCycles(vertices, same);

        IntPairs statedIsA = links.isA().renumbered(id -> vertexOfId[id]);
        other = links.other().renumbered(id -> vertexOfId[id]);
        Adjacency parents = Adjacency.of(vertices, statedIsA, other);
        checkDepth(parents);
        isA = withoutImplied(Adjacency.of(vertices, statedIsA), cancellation);
        rootOfVertex = addRoots(parents, connect(parents, links.vocabularies()));
    }

    /** Virtual roots included; they come last. */
    int vertices() {
        return rootOfVertex.length;
    }

    int vertex(int id) {
        return vertexOfId[id];
    }

    int root(int vertex) {
        return rootOfVertex[vertex];
    }

    IntPairs isA() {
        return isA;
    }

    IntPairs other() {
        return other;
    }

    List<List<Integer>> cycles() {
        return cycles;
    }

    /** An id that was merged into another has a component that nothing uses. This closes those gaps, in order. */
    private static int[] withoutGaps(int[] component, DisjointSets same) {
        int[] used = IntStream.range(0, component.length)
                .map(id -> component[same.find(id)])
                .toArray();
        int[] rank = new int[component.length];
        Arrays.stream(used).forEach(each -> rank[each] = 1);
        Arrays.parallelPrefix(rank, Integer::sum);
        return Arrays.stream(used).map(each -> rank[each] - 1).toArray();
    }

    private List<List<Integer>> findCycles(int vertices, DisjointSets same) {
        IntPairs membership = new IntPairs();
        for (int id = 0; id < vertexOfId.length; id++) {
            membership.add(vertexOfId[id], id);
        }
        Adjacency members = Adjacency.of(vertices, membership);
        List<List<Integer>> found = new ArrayList<>();
        for (int vertex = 0; vertex < vertices; vertex++) {
            if (members.count(vertex) > 1) {
                int[] ids = members.list(vertex);
                if (Arrays.stream(ids).anyMatch(id -> same.find(id) != ids[0])) {
                    found.add(Arrays.stream(ids).boxed().toList());
                }
            }
        }
        return List.copyOf(found);
    }

    /** Comes before all work that is quadratic in the depth. */
    private static void checkDepth(Adjacency parents) {
        int[] depths = Hierarchy.depths(parents);
        int depth = Arrays.stream(depths).max().orElse(0);
        if (depth > Hierarchy.MAX_DEPTH) {
            throw new BadDataException(
                    "the hierarchy is " + depth + " links deep, and the limit is " + Hierarchy.MAX_DEPTH);
        }
        // A term has an ancestor at each level, and perhaps more.
        Ancestry.requireRoom(
                depths.length + Arrays.stream(depths).asLongStream().sum());
    }

    private static IntPairs withoutImplied(Adjacency parents, Cancellation cancellation) {
        IntPairs kept = new IntPairs();
        Walk walk = new Walk(parents.vertices());
        for (int child = 0; child < parents.vertices(); child++) {
            walk.begin();
            if (parents.count(child) > 1) {
                cancellation.check();
                for (int entry = parents.start(child); entry < parents.end(child); entry++) {
                    walk.reachParents(parents.target(entry), parents);
                }
                walk.climb(parents);
            }
            for (int entry = parents.start(child); entry < parents.end(child); entry++) {
                if (!walk.hasReached(parents.target(entry))) {
                    kept.add(child, parents.target(entry));
                }
            }
        }
        return kept;
    }

    /** The taxonomies: what links connect, and the top terms of one vocabulary. */
    private DisjointSets connect(Adjacency parents, IntPairs vocabularies) {
        DisjointSets parts = new DisjointSets(parents.vertices());
        isA.forEach(parts::union);
        other.forEach(parts::union);
        Map<Integer, Integer> topOfVocabulary = new HashMap<>();
        vocabularies.forEach((id, vocabulary) -> {
            int vertex = vertexOfId[id];
            if (parents.count(vertex) == 0) {
                parts.union(vertex, topOfVocabulary.computeIfAbsent(vocabulary, unused -> vertex));
            }
        });
        return parts;
    }

    /** Parents have lesser numbers than their children, so the member that names a part is one of its tops. */
    private int[] addRoots(Adjacency parents, DisjointSets parts) {
        int real = parents.vertices();
        int vertices = real;
        int[] rootOfPart = IntStream.range(0, real).toArray();
        for (int vertex = 0; vertex < real; vertex++) {
            int firstTop = parts.find(vertex);
            if (parents.count(vertex) == 0 && vertex != firstTop) {
                if (rootOfPart[firstTop] == firstTop) {
                    rootOfPart[firstTop] = vertices++;
                    isA.add(firstTop, rootOfPart[firstTop]);
                }
                isA.add(vertex, rootOfPart[firstTop]);
            }
        }
        return IntStream.range(0, vertices)
                .map(vertex -> vertex < real ? rootOfPart[parts.find(vertex)] : vertex)
                .toArray();
    }
}
