package akin.api;

import akin.api.Resolution.Found;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.Route;
import akin.taxonomy.Taxonomy;
import akin.taxonomy.TermMeasure;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** All that lies behind the score of two terms or sets, or the reason why they have none. */
public final class Explanation {
    /** One keyed value. */
    public sealed interface Line {
        String key();
    }

    /** A line whose value is a term. */
    public record Term(String key, String iri) implements Line {}

    /** A line whose value is a whole number. */
    public record Count(String key, int value) implements Line {}

    /** A line whose value is a real number. */
    public record Real(String key, double value) implements Line {}

    /** A line whose value is text. */
    public record Text(String key, String value) implements Line {}

    /** The key of the lines that say why there is no score. */
    public static final String REASON = "reason";

    /** Stands for a term that has no IRI. */
    public static final String VIRTUAL_ROOT = "(virtual root)";

    private final Similarity similarity;
    private final Hierarchy hierarchy;
    private final List<Line> lines = new ArrayList<>();

    private Explanation(Similarity similarity) {
        this.similarity = similarity;
        this.hierarchy = similarity.terms().hierarchy();
    }

    public static List<Line> of(Similarity similarity, Resolution a, Resolution b) {
        Explanation explanation = new Explanation(similarity);
        explanation.addTerm("a", a);
        explanation.addTerm("b", b);
        if (a instanceof Found && b instanceof Found) {
            explanation.addPair(a.term(), b.term());
        }
        explanation.addSettings(similarity.options());
        similarity.doubts().forEach(doubt -> explanation.lines.add(new Text("note", doubt)));
        return List.copyOf(explanation.lines);
    }

    /** The same for two sets: each term's best match in the other set, and what was left out. */
    public static List<Line> of(SetSimilarity sets, Members a, Members b) {
        Explanation explanation = new Explanation(sets.terms());
        explanation.addSet("A", a);
        explanation.addSet("B", b);
        if (!a.set().isEmpty() && !b.set().isEmpty()) {
            double score = sets.score(a.set(), b.set());
            explanation.lines.add(
                    Double.isNaN(score)
                            ? new Text(REASON, sets.whyNoScore(a.set(), b.set()))
                            : new Real("score", score));
            sets.bestMatches(a, b).forEach(match -> explanation.lines.add(new Text("matchA", match.describe())));
            sets.bestMatches(b, a).forEach(match -> explanation.lines.add(new Text("matchB", match.describe())));
        }
        explanation.lines.add(
                new Text(Option.COMBINE.key(), sets.terms().options().combine().key()));
        explanation.addSettings(sets.terms().options());
        sets.doubts().forEach(doubt -> explanation.lines.add(new Text("note", doubt)));
        return List.copyOf(explanation.lines);
    }

    private void addSet(String whose, Members members) {
        members.entity().ifPresent(iri -> lines.add(new Text("entity" + whose, EntityIris.id(iri))));
        lines.add(new Count("size" + whose, members.set().size()));
        members.remarks().forEach(remark -> lines.add(new Text(members.set().isEmpty() ? REASON : "note", remark)));
    }

    private void addTerm(String key, Resolution term) {
        if (term instanceof Found found) {
            lines.add(new Term(key, found.iri()));
        }
        term.remark().ifPresent(remark -> lines.add(new Text(term instanceof Found ? "note" : REASON, remark)));
    }

    private void addPair(int a, int b) {
        double score = similarity.score(a, b);
        lines.add(Double.isNaN(score) ? new Text(REASON, similarity.whyNoScore(a, b)) : new Real("score", score));
        similarity.commonAncestor(a, b).ifPresent(ancestor -> {
            lines.add(node("ancestor", ancestor));
            addPlace("Ancestor", ancestor);
        });
        addPlace("A", a);
        addPlace("B", b);
        if (hierarchy.related(a, b)) {
            Route route = hierarchy.route(a, b, similarity.cancellation());
            lines.add(new Count("links", route.links()));
            lines.add(new Text("path", describe(route)));
            Taxonomy taxonomy = hierarchy.taxonomy(a);
            lines.add(node("root", taxonomy.root()));
            lines.add(new Count("terms", taxonomy.size()));
            lines.add(new Count("levels", taxonomy.levels()));
        }
    }

    private void addPlace(String whose, int term) {
        if (!Double.isNaN(similarity.ic(term))) {
            lines.add(new Real("ic" + whose, similarity.ic(term)));
        }
        lines.add(new Count("depth" + whose, hierarchy.depth(term)));
    }

    private void addSettings(Options options) {
        lines.add(new Text(Option.MEASURE.key(), options.measure().key()));
        lines.add(new Text(Option.IC.key(), options.ic().key()));
        lines.add(new Text(Option.RELATIONS.key(), options.relations().toString()));
        if (!options.corpus().via().equals(Corpus.ANNOTATION)) {
            lines.add(new Text(Option.VIA.key(), options.corpus().via()));
        }
        if (!options.corpus().excludedEvidence().isEmpty()) {
            lines.add(new Text(
                    Option.EXCLUDE_EVIDENCE.key(),
                    String.join(",", new TreeSet<>(options.corpus().excludedEvidence()))));
        }
        if (options.measure() == TermMeasure.AL_MUBAID_NGUYEN) {
            lines.add(new Real(Option.ALPHA.key(), options.exponents().alpha()));
            lines.add(new Real(Option.BETA.key(), options.exponents().beta()));
        }
    }

    private Line node(String key, int term) {
        return similarity.terms().iri(term).<Line>map(iri -> new Term(key, iri)).orElse(new Text(key, VIRTUAL_ROOT));
    }

    /** The narrower term stands at the point of each sign. */
    private String describe(Route route) {
        return route.up().stream().map(this::name).collect(Collectors.joining(" < "))
                + route.down().stream().map(term -> " > " + name(term)).collect(Collectors.joining());
    }

    private String name(int term) {
        return similarity.terms().iri(term).map(Iris::shorten).orElse(VIRTUAL_ROOT);
    }
}
