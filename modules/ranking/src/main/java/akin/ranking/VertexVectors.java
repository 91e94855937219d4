package akin.ranking;

import akin.core.Cancellation;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.Taxonomy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Gives each term of a taxonomy a vector of its {@link Part}s. They come from words and shapes, never from IRIs, so
 * that vectors of different ontologies can be compared. Stored models depend on every detail here.
 */
public final class VertexVectors {
    /** What an ontology says of a term. The order of each list changes the last bits of a vector. */
    public record Description(List<String> labels, List<String> synonyms, List<String> attributes) {}

    private record Names(List<List<Lexicon.Word>> labels, List<List<Lexicon.Word>> synonyms) {}

    /** What all of a term's synonyms weigh, beside its labels. */
    private static final double SYNONYMS = 0.5;
    /** What the level above weighs in a lineage, beside the term's own name. */
    private static final double ABOVE = 1.5;
    /** What each level weighs in a branch, beside the level above it. */
    private static final double DEEPER = 0.7;

    private final Hierarchy hierarchy;
    private final int root;
    private final int length;
    private final Cancellation cancellation;
    private final Lexicon lexicon = new Lexicon();
    // All of these are numbered from the taxonomy's root.
    private final List<Names> names = new ArrayList<>();
    private final int[][] parents;
    private final int[] depths;
    private final float[][] vectors;

    private VertexVectors(Hierarchy hierarchy, Taxonomy taxonomy, int length, Cancellation cancellation) {
        this.hierarchy = hierarchy;
        this.root = taxonomy.root();
        this.length = length;
        this.cancellation = cancellation;
        vectors = new float[taxonomy.size()][length];
        parents = new int[taxonomy.size()][];
        depths = new int[taxonomy.size()];
        for (int vertex = 0; vertex < parents.length; vertex++) {
            parents[vertex] = Arrays.stream(hierarchy.parents(root + vertex))
                    .filter(parent -> hierarchy.id(parent) != Hierarchy.VIRTUAL)
                    .map(parent -> parent - root)
                    .toArray();
            for (int parent : parents[vertex]) {
                depths[vertex] = Math.max(depths[vertex], depths[parent] + 1);
            }
        }
    }

    /** A vector for each term, from the taxonomy's root on. */
    public static float[][] of(
            Hierarchy hierarchy,
            Taxonomy taxonomy,
            IntFunction<Description> descriptions,
            int length,
            Cancellation cancellation) {
        VertexVectors builder = new VertexVectors(hierarchy, taxonomy, length, cancellation);
        builder.writeDescriptions(descriptions);
        builder.writeNamesAndAncestors();
        builder.writeDescendantsAndStructure();
        return builder.vectors;
    }

    private void writeDescriptions(IntFunction<Description> descriptions) {
        List<List<String>> attributes = new ArrayList<>();
        for (int vertex = 0; vertex < vectors.length; vertex++) {
            cancellation.check();
            Description description = descriptions.apply(root + vertex);
            List<String> all = new ArrayList<>(description.labels());
            all.addAll(description.synonyms());
            List<List<Lexicon.Word>> phrases = lexicon.count(all);
            int labels = description.labels().size();
            names.add(new Names(phrases.subList(0, labels), phrases.subList(labels, phrases.size())));
            attributes.add(description.attributes());
        }
        for (int vertex = 0; vertex < vectors.length; vertex++) {
            cancellation.check();
            List<List<Lexicon.Word>> phrases =
                    attributes.get(vertex).stream().map(lexicon::attribute).toList();
            Part.ATTRIBUTES.write(lexicon.vector(phrases, Part.ATTRIBUTES.size(length)), vectors[vertex]);
        }
    }

    private float[] name(int vertex, Part part) {
        float[] name = lexicon.vector(names.get(vertex).labels(), part.size(length));
        Floats.add(name, lexicon.vector(names.get(vertex).synonyms(), name.length), SYNONYMS);
        return Floats.normalise(name);
    }

    /** Parents come before their children. */
    private void writeNamesAndAncestors() {
        float[][] lineages = new float[vectors.length][];
        float[][] branches = new float[vectors.length][];
        for (int vertex = 0; vertex < vectors.length; vertex++) {
            cancellation.check();
            float[] name = name(vertex, Part.NAME);
            float[] above = new float[name.length];
            branches[vertex] = new float[name.length];
            for (int parent : parents[vertex]) {
                Floats.add(above, lineages[parent], 1);
                Floats.add(branches[vertex], branches[parent], 1.0 / parents[vertex].length);
            }
            lineages[vertex] = name.clone();
            Floats.add(lineages[vertex], Floats.normalise(above), ABOVE);
            Floats.add(branches[vertex], name, StrictMath.pow(DEEPER, depths[vertex]));
            Part.NAME.write(name, vectors[vertex]);
            Part.LINEAGE.write(Floats.normalise(lineages[vertex]), vectors[vertex]);
            Part.BRANCH.write(branches[vertex], vectors[vertex]);
        }
    }

    private void writeDescendantsAndStructure() {
        float[][] below = new float[vectors.length][Part.DESCENDANTS.size(length)];
        int[] children = new int[vectors.length];
        int[] heights = new int[vectors.length];
        for (int vertex = vectors.length - 1; vertex >= 0; vertex--) {
            cancellation.check();
            Floats.add(Floats.normalise(below[vertex]), name(vertex, Part.DESCENDANTS), 1);
            Part.DESCENDANTS.write(Floats.normalise(below[vertex]), vectors[vertex]);
            for (int parent : parents[vertex]) {
                Floats.add(below[parent], below[vertex], 1);
                children[parent]++;
                heights[parent] = Math.max(heights[parent], heights[vertex] + 1);
            }
            float[] structure = {
                bounded(depths[vertex]),
                bounded(heights[vertex]),
                bounded(parents[vertex].length),
                bounded(children[vertex]),
                bounded(Math.sqrt(hierarchy.descendantCount(root + vertex) - 1))
            };
            Part.STRUCTURE.write(structure, vectors[vertex]);
        }
    }

    /** From 0 towards 1, whatever the ontology's size. */
    private static float bounded(double count) {
        return (float) (count / (count + 3));
    }
}
