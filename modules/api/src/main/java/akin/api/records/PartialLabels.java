package akin.api.records;

import akin.api.Resolution;
import akin.api.Similarity;
import akin.api.Source;
import akin.api.TermIndex;
import akin.core.BadDataException;
import akin.core.Cancellation;
import akin.core.Reporter;
import akin.records.Label;
import akin.records.PartialMatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Lets labels match in part: terms through their taxonomy, and numbers and dates by their distance. A string counts as
 * the term that it names. It serves one thread.
 */
public final class PartialLabels implements PartialMatch {
    /** No quantity equals a code of this length, such as one of SNOMED CT, by chance. */
    private static final Pattern LONG_CODE = Pattern.compile("\\d{6,}");

    private final Optional<Similarity> similarity;
    private final Optional<Range.OfPredicates> ranges;
    private final Reporter reporter;
    private final Map<Label, int[]> terms = new HashMap<>();

    private PartialLabels(Optional<Similarity> similarity, Optional<Range.OfPredicates> ranges, Reporter reporter) {
        this.similarity = similarity;
        this.ranges = ranges;
        this.reporter = reporter;
        similarity.ifPresent(measure -> measure.doubts().forEach(reporter::warn));
    }

    /** The matches that some options ask for. The reporter hears of each code that is ambiguous, obsolete or unknown. */
    public static PartialMatch of(
            Source source,
            RecordOptions options,
            Range.OfPredicates ranges,
            Reporter reporter,
            Cancellation cancellation) {
        if (options.labels().isEmpty() && !options.numbersByRange()) {
            return PartialMatch.NONE;
        }
        return new PartialLabels(
                options.labels().map(labels -> new Similarity(source, labels, cancellation)),
                options.numbersByRange() ? Optional.of(ranges) : Optional.empty(),
                reporter);
    }

    @Override
    public double score(String predicate, Label a, Label b) {
        if ((!Double.isNaN(a.position()) || !Double.isNaN(b.position())) && !areCodes(predicate, a, b)) {
            return ranges.isPresent() && a.kind() == b.kind()
                    ? ranges.get().of(predicate, a.kind()).score(a.position(), b.position())
                    : 0;
        }
        return similarity.isPresent() ? ofTerms(similarity.get(), a, b) : 0;
    }

    @Override
    public boolean appliesTo(Label label) {
        return Double.isNaN(label.position()) ? namesTerms(label) : ranges.isPresent() || namesTerms(label);
    }

    /** Whether two labels, of which one is a number or a date, are to be taken for the terms that they name. */
    private boolean areCodes(String predicate, Label a, Label b) {
        if (!namesTerms(a) || !namesTerms(b)) {
            return false;
        }
        for (Label label : List.of(a, b)) {
            if (label.kind() == Label.Kind.NUMBER
                    && !LONG_CODE.matcher(label.text()).matches()) {
                String name = PlainNames.show(predicate);
                String doubt = "the numbers under " + name
                        + " are also codes of a loaded taxonomy; if they are codes, head the column '" + name
                        + " (code)', or write them as strings";
                if (ranges.isEmpty()) {
                    throw new BadDataException(doubt + "; if not, give the option numbers=range");
                }
                reporter.warn(doubt);
                return false;
            }
        }
        return true;
    }

    private boolean namesTerms(Label label) {
        if (label.kind() == Label.Kind.DATE) {
            return false;
        }
        return similarity
                .map(measure -> terms(measure, label))
                .filter(found -> found.length > 1 || (found.length == 1 && found[0] != TermIndex.NONE))
                .isPresent();
    }

    /** Sets of types get the mean of their best matches, taken both ways. */
    private double ofTerms(Similarity measure, Label a, Label b) {
        int[] ofA = terms(measure, a);
        int[] ofB = terms(measure, b);
        if (ofA.length == 1 && ofB.length == 1) {
            return pair(measure, ofA[0], ofB[0]);
        }
        return ofA.length == 0 || ofB.length == 0 ? 0 : (oneWay(measure, a, b) + oneWay(measure, b, a)) / 2;
    }

    private double oneWay(Similarity measure, Label from, Label to) {
        int[] sources = terms(measure, from);
        double sum = 0;
        for (int i = 0; i < sources.length; i++) {
            double best =
                    !from.iris().isEmpty() && to.iris().contains(from.iris().get(i)) ? 1 : 0;
            for (int target : terms(measure, to)) {
                best = Math.max(best, pair(measure, sources[i], target));
            }
            sum += best;
        }
        return sum / sources.length;
    }

    private static double pair(Similarity measure, int a, int b) {
        if (a == TermIndex.NONE || b == TermIndex.NONE) {
            return 0;
        }
        double score = a == b ? 1 : measure.score(Math.min(a, b), Math.max(a, b));
        return score > 0 ? Math.min(score, 1) : 0;
    }

    private int[] terms(Similarity measure, Label label) {
        int[] known = terms.get(label);
        if (known == null) {
            known = label.kind() == Label.Kind.IRIS
                    ? label.iris().stream().mapToInt(measure.terms()::term).toArray()
                    : new int[] {resolve(measure, label.text())};
            terms.put(label, known);
        }
        return known;
    }

    private int resolve(Similarity measure, String text) {
        if (!measure.resolver().recognises(text)) {
            if (RecordColumns.looksLikeCode(text)) {
                reporter.warn("'" + text + "' is in no loaded taxonomy, so it matches only itself");
            }
            return TermIndex.NONE;
        }
        Resolution resolution = measure.resolver().resolve(text);
        resolution.remark().ifPresent(reporter::warn);
        return resolution.term();
    }
}
