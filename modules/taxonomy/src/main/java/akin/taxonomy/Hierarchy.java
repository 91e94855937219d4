package akin.taxonomy;

import akin.core.Cancellation;
import akin.core.IntPairs;
import akin.core.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The immutable index of one or more taxonomies.
 *
 * <p>A <em>term</em> is a number that stands for one or more of the ids in {@link Links}, or for a virtual root. The
 * terms of a taxonomy are consecutive, and those with more descendants come first. So the root leads, and every term
 * comes after its ancestors.
 */
public final class Hierarchy {
    /** The longest path from a top term that is accepted. Ancestor lists grow with its square. */
    public static final int MAX_DEPTH = 10_000;

    /** What {@link #id} gives for a virtual root. */
    public static final int VIRTUAL = -1;

    private final int[] termOfId;
    private final int[] idOfTerm;
    private final int[] rootOfTerm;
    private final int[] descendants;
    private final int[] depth;
    private final Adjacency parents;
    private final Adjacency isAParents;
    private final Ancestry ancestry;
    private final Taxonomy[] taxonomyOfTerm;
    private final List<Taxonomy> taxonomies;
    private final List<List<Integer>> cycles;
    private final Lazy<short[]> shortestPaths = new Lazy<>(cancellation -> Paths.shortest(this, cancellation));
    private final Lazy<short[]> longestPaths = new Lazy<>(cancellation -> Paths.longest(this, cancellation));
    private final Lazy<Paths.Contributions> contributions =
            new Lazy<>(cancellation -> Paths.contributions(this, cancellation));

    public Hierarchy(Links links, Cancellation cancellation) {
        Dag dag = new Dag(links, cancellation);
        int size = dag.vertices();
        int[] idOfVertex = new int[size];
        Arrays.fill(idOfVertex, VIRTUAL);
        for (int id = links.ids() - 1; id >= 0; id--) {
            idOfVertex[dag.vertex(id)] = id;
        }
        int[] below = Ancestry.countDescendants(Adjacency.of(size, dag.isA(), dag.other()), cancellation);
        int[] byId = sortBy(IntStream.range(0, size).toArray(), vertex -> idOfVertex[vertex]);
        int[] vertexOfTerm = sortBy(sortBy(byId, vertex -> -below[vertex]), dag::root);
        int[] termOfVertex = new int[size];
        for (int term = 0; term < size; term++) {
            termOfVertex[vertexOfTerm[term]] = term;
        }

        termOfId = IntStream.range(0, links.ids())
                .map(id -> termOfVertex[dag.vertex(id)])
                .toArray();
        idOfTerm = Arrays.stream(vertexOfTerm).map(vertex -> idOfVertex[vertex]).toArray();
        rootOfTerm = Arrays.stream(vertexOfTerm)
                .map(vertex -> termOfVertex[dag.root(vertex)])
                .toArray();
        descendants = Arrays.stream(vertexOfTerm).map(vertex -> below[vertex]).toArray();
        IntPairs isA = dag.isA().renumbered(vertex -> termOfVertex[vertex]);
        isAParents = Adjacency.of(size, isA);
        parents = Adjacency.of(size, isA, dag.other().renumbered(vertex -> termOfVertex[vertex]));
        depth = depths(parents);
        ancestry = new Ancestry(parents, rootOfTerm, Arrays.stream(descendants).sum(), cancellation);
        cycles = dag.cycles();
        taxonomyOfTerm = new Taxonomy[size];
        taxonomies = describeTaxonomies();
    }

    /** Those with equal keys keep their order. */
    private static int[] sortBy(int[] vertices, IntUnaryOperator key) {
        long[] keyed = new long[vertices.length];
        Arrays.setAll(keyed, place -> (long) key.applyAsInt(vertices[place]) << Integer.SIZE | place);
        Arrays.sort(keyed);
        return Arrays.stream(keyed).mapToInt(each -> vertices[(int) each]).toArray();
    }

    /** The longest path up from each vertex, where parents have lesser numbers than their children. */
    static int[] depths(Adjacency parents) {
        int[] depths = new int[parents.vertices()];
        for (int child = 0; child < depths.length; child++) {
            for (int entry = parents.start(child); entry < parents.end(child); entry++) {
                depths[child] = Math.max(depths[child], depths[parents.target(entry)] + 1);
            }
        }
        return depths;
    }

    private List<Taxonomy> describeTaxonomies() {
        List<Taxonomy> found = new ArrayList<>();
        for (int root = 0; root < size(); root += descendants[root]) {
            int end = root + descendants[root];
            Taxonomy taxonomy = new Taxonomy(
                    root,
                    descendants[root],
                    Arrays.stream(depth, root, end).max().orElseThrow() + 1,
                    (int) IntStream.range(root, end).filter(this::isLeaf).count());
            Arrays.fill(taxonomyOfTerm, root, end, taxonomy);
            found.add(taxonomy);
        }
        return List.copyOf(found);
    }

    /** How many terms there are, virtual roots included. */
    public int size() {
        return idOfTerm.length;
    }

    public int term(int id) {
        return termOfId[id];
    }

    /** The least id that a term stands for, or {@link #VIRTUAL}. */
    public int id(int term) {
        return idOfTerm[term];
    }

    public List<Taxonomy> taxonomies() {
        return taxonomies;
    }

    public Taxonomy taxonomy(int term) {
        return taxonomyOfTerm[term];
    }

    /** The root of a term's taxonomy. */
    int root(int term) {
        return rootOfTerm[term];
    }

    /** Whether two terms are in one taxonomy. */
    public boolean related(int a, int b) {
        return rootOfTerm[a] == rootOfTerm[b];
    }

    /** The longest path from the root. */
    public int depth(int term) {
        return depth[term];
    }

    /** How many terms lie at or below a term. */
    public int descendantCount(int term) {
        return descendants[term];
    }

    public boolean isLeaf(int term) {
        return descendants[term] == 1;
    }

    public int[] parents(int term) {
        return parents.list(term);
    }

    public boolean isAtOrBelow(int term, int ancestor) {
        return ancestry.lists().find(term, ancestor) >= 0;
    }

    /** The ancestors that two terms share, from the root down. A term is its own ancestor. */
    public IntStream commonAncestors(int a, int b) {
        return Arrays.stream(ancestry.lists().list(a)).filter(ancestor -> isAtOrBelow(b, ancestor));
    }

    /** A path with the fewest links from one related term up to a common ancestor and down to the other. */
    public Route route(int a, int b, Cancellation cancellation) {
        return Route.between(this, a, b, shortestPaths(cancellation));
    }

    /** The ids in each cycle of links. Each cycle has become one term. */
    public List<List<Integer>> cycles() {
        return cycles;
    }

    Adjacency parentLists() {
        return parents;
    }

    boolean isA(int child, int parent) {
        return isAParents.find(child, parent) >= 0;
    }

    Ancestry ancestry() {
        return ancestry;
    }

    short[] shortestPaths(Cancellation cancellation) {
        return shortestPaths.get(cancellation);
    }

    short[] longestPaths(Cancellation cancellation) {
        return longestPaths.get(cancellation);
    }

    Paths.Contributions contributions(Cancellation cancellation) {
        return contributions.get(cancellation);
    }
}
