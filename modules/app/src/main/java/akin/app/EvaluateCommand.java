package akin.app;

import akin.api.Options;
import akin.api.Similarity;
import akin.app.plot.CorrelationPlot;
import akin.core.BadDataException;
import akin.core.Correlation;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Sheet;
import akin.loader.Table;
import akin.taxonomy.TermMeasure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "evaluate", description = "Correlate every measure with people's ratings of pairs of terms.")
final class EvaluateCommand extends Subcommand {
    private static final int SAMPLES = 2_000;

    /** The terms that a pair's two names stand for: one each, but for a MeSH descriptor with several positions. */
    private record Pair(List<Integer> a, List<Integer> b) {}

    @Parameters(
            paramLabel = "RATINGS",
            description = "A CSV or TSV table with two columns of terms, and one or more of ratings.")
    private String file;

    @Option(
            names = "--columns",
            paramLabel = "A,B",
            split = ",",
            description = "The two columns of terms. Default: a and b, or the likeliest.")
    private List<String> columns = new ArrayList<>();

    @Option(
            names = "--lookup",
            paramLabel = "FILE",
            description = "A table of name and term, which says what the ratings' names stand for.")
    private @Nullable String lookupFile;

    @Option(names = "--seed", paramLabel = "N", description = "For the bootstrap. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            split = ",",
            order = 20,
            completionCandidates = MeasureOptions.Measures.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<String> measureNames = new ArrayList<>();

    @Mixin
    private MeasureOptions measureOptions;

    @Mixin
    private TermTable table;

    @Mixin
    private PlotOption plot;

    @Mixin
    private DataOptions data;

    private final Map<String, String> lookup = new HashMap<>();
    private final List<CorrelationPlot.Estimate> estimates = new ArrayList<>();

    @Override
    public void run() {
        if (!columns.isEmpty() && columns.size() != 2) {
            throw new WrongCallException("--columns takes two names, as in --columns 'term 1,term 2'");
        }
        Options options = measureOptions.parse();
        List<TermMeasure> measures = measureNames.isEmpty()
                ? List.of(TermMeasure.values())
                : measureNames.stream().map(Options::parseMeasure).toList();
        if (lookupFile != null) {
            readLookup(console().input(lookupFile));
        }
        data.read(
                console(),
                options,
                source -> evaluate(measures.stream()
                        .map(measure -> new Similarity(source, options.with(measure), source.cancellation()))
                        .toList()));
    }

    private void readLookup(Input input) {
        Sheet sheet = Sheet.below(Table.read(input, console()), input, List.of("name"));
        int term = sheet.column(List.of("term", "code", "id"));
        if (term == Sheet.ABSENT) {
            throw input.error("the header needs the columns name and term");
        }
        for (Table.Line row : sheet.rows()) {
            String name = row.cell(sheet.column(List.of("name")));
            String earlier = lookup.put(Table.columnName(name), row.cell(term));
            if (earlier != null && !earlier.equals(row.cell(term))) {
                throw new BadDataException(
                        input.at(row.number()) + ": '" + name + "' has the term " + earlier + " already");
            }
        }
    }

    private String lookUp(String name) {
        return lookup.getOrDefault(Table.columnName(name), name);
    }

    private void evaluate(List<Similarity> measures) {
        Terms terms = new Terms(measures.get(0), console());
        Ratings ratings = new Ratings(
                console().input(file), columns, table.header(), name -> terms.recognises(lookUp(name)), console());
        List<Ratings.Column> raters = ratings.columns();
        ratings.choice().ifPresent(console()::say);
        List<Pair> pairs = ratings.pairs().stream()
                .map(row -> new Pair(positions(row, 0, terms), positions(row, 1, terms)))
                .toList();
        List<double[]> scores = measures.stream()
                .map(measure -> pairs.stream()
                        .mapToDouble(pair -> best(measure, pair, terms))
                        .toArray())
                .toList();

        console()
                .printRow(
                        "ratings",
                        "measure",
                        "pairs",
                        "found",
                        "pearson",
                        "pearson_low",
                        "pearson_high",
                        "spearman",
                        "spearman_low",
                        "spearman_high");
        for (Ratings.Column rater : raters) {
            for (int i = 0; i < measures.size(); i++) {
                print(rater, measures.get(i).options().measure(), scores.get(i));
            }
        }
        plot.write(() -> CorrelationPlot.draw(estimates));
    }

    private List<Integer> positions(TermTable.Row row, int column, Terms terms) {
        String name = row.cells().get(column);
        if (!name.isEmpty() && lookUp(name).isEmpty()) {
            console().warn(row.place() + ": " + lookupFile + " gives '" + name + "' no term");
            return List.of();
        }
        return terms.positions(new TermTable.Row(row.input(), row.line(), List.of(lookUp(name))));
    }

    private double best(Similarity measure, Pair pair, Terms terms) {
        DoubleStream scores = pair.a().stream()
                .flatMapToDouble(a -> pair.b().stream().mapToDouble(b -> terms.score(measure, a, b)))
                .filter(score -> !Double.isNaN(score));
        return (measure.options().measure().isDistance() ? scores.min() : scores.max()).orElse(Double.NaN);
    }

    private void print(Ratings.Column rater, TermMeasure measure, double[] scores) {
        int[] rated = IntStream.range(0, scores.length)
                .filter(pair -> !rater.values().get(pair).isNaN())
                .toArray();
        int[] found =
                Arrays.stream(rated).filter(pair -> !Double.isNaN(scores[pair])).toArray();
        double[] x = Arrays.stream(found).mapToDouble(pair -> scores[pair]).toArray();
        double[] y = Arrays.stream(found).mapToDouble(rater.values()::get).toArray();
        List<String> cells = new ArrayList<>(List.of(
                Cells.text(rater.name()),
                measure.key(),
                Integer.toString(rated.length),
                Integer.toString(found.length)));
        for (Correlation correlation : Correlation.values()) {
            Correlation.Interval interval = correlation.bootstrap(x, y, SAMPLES, seed);
            double value = correlation.of(x, y);
            estimates.add(new CorrelationPlot.Estimate(rater.name(), measure, correlation, value, interval));
            DoubleStream.of(value, interval.low(), interval.high())
                    .mapToObj(Cells::number)
                    .forEach(cells::add);
        }
        if (Double.isNaN(Correlation.PEARSON.of(x, y))) {
            console()
                    .warn(rater.name()
                            + ": a correlation needs three pairs with a score, whose scores and ratings both vary");
        }
        console().printRow(cells.toArray(String[]::new));
    }
}
