package akin.app;

import akin.api.Resolution;
import akin.api.mapping.Mapping;
import akin.api.ranking.Examples;
import akin.api.ranking.HeldOut;
import akin.api.ranking.Precision;
import akin.api.ranking.RankModel;
import akin.api.ranking.RankSettings;
import akin.api.ranking.Scope;
import akin.core.Cancellation;
import akin.core.WrongCallException;
import akin.jena.RankGraphs;
import akin.loader.Input;
import akin.loader.MappingFiles;
import akin.ranking.Ridge;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "evaluate", description = "Measure a ranking beside its baselines: the k-partite AUC, and P@N.")
final class RankEvaluateCommand extends Subcommand {
    private static final String FOREST = "forest";
    private static final String REGRESSION = Precision.Method.REGRESSION.key();

    @Option(names = "--model", paramLabel = "IRI", order = 1, description = "A trained model. By default, train one.")
    private @Nullable String iri;

    @Option(
            names = "--closest",
            paramLabel = "FILE",
            order = 2,
            description = "For P@N: a table of term and hit, with each term's closest hit first.")
    private @Nullable String closest;

    @Option(
            names = "--reference",
            paramLabel = "FILE",
            order = 3,
            description = "For P@N: mappings, as SSSOM, Alignment or SKOS.")
    private @Nullable String reference;

    @Option(
            names = "--top",
            paramLabel = "N",
            split = ",",
            order = 4,
            converter = Count.class,
            description = "The N of P@N, with commas between. Default: 1,3,5.")
    private List<Integer> tops = List.of(1, 3, 5);

    @Option(
            names = "--folds",
            paramLabel = "K",
            order = 5,
            converter = Count.class,
            description = "Also give the AUC on held-out terms, from this many folds.")
    private @Nullable Integer folds;

    @Option(
            names = "--fold-depth",
            paramLabel = "D",
            order = 6,
            converter = Count.class,
            description = "Hold out whole subtrees that start at this depth, and not single terms.")
    private @Nullable Integer foldDepth;

    @Mixin
    private RateOptions rateOptions;

    @Mixin
    private RankOptions rankOptions;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        check();
        RankSettings given = rankOptions.parse();
        data.read(console(), source -> {
            RankGraphs view = new RankGraphs(source);
            RankModel stored = iri == null ? null : view.model(iri);
            RankSettings settings = stored == null ? given : stored.settings();
            if (stored != null && rateOptions.isDefault()) {
                console()
                        .say(
                                "the AUC is against the default rates; if the model was trained on others, give those too");
            }
            RateOptions.Rated rated = rateOptions.read(view, settings, console());
            List<Precision.Answer> answers = answers(rated);
            Examples examples = rated.examples(settings, console());
            RankModel model = stored != null
                    ? stored
                    : RankModel.train(examples, settings, rankOptions.threads(), Cancellation.NEVER, console());
            Ridge ridge = examples.regression(Cancellation.NEVER);
            console().printRow("measure", "method", "value", "terms");
            print("AUC", FOREST, examples.auc(model::score), examples.size());
            print("AUC", REGRESSION, examples.auc(ridge::score), examples.size());
            if (folds != null) {
                printHeldOut(examples, settings, folds, rated);
            }
            if (!answers.isEmpty()) {
                // The options that narrow the terms are for training.
                Scope all = new Scope(view, rated.scope().similarity().options().relations(), Scope.Choice.ALL);
                printPrecision(new Precision(all, model, ridge), answers);
            }
        });
    }

    private void check() {
        rateOptions.check();
        if (iri != null && !rankOptions.isEmpty()) {
            throw new WrongCallException("a trained model has its own settings; leave them out, or leave out --model");
        }
        if (closest != null && reference != null) {
            throw new WrongCallException("give --closest or --reference, not both");
        }
        if (folds == null ? foldDepth != null : folds < 2) {
            throw new WrongCallException("holding terms out needs --folds of at least 2");
        }
    }

    private void printHeldOut(Examples examples, RankSettings settings, int count, RateOptions.Rated rated) {
        HeldOut heldOut = HeldOut.of(
                examples,
                new HeldOut.Folds(
                        count,
                        foldDepth == null ? Integer.MAX_VALUE : foldDepth,
                        rated.scope().similarity().terms().hierarchy()),
                settings,
                rankOptions.threads(),
                Cancellation.NEVER,
                console());
        if (heldOut.terms() < examples.size()) {
            console().warn("a fold is left out where it, or the rest, has only one rate; fewer --folds may mend that");
        }
        print("held-out AUC", FOREST, heldOut.forest(), heldOut.terms());
        print("held-out AUC", REGRESSION, heldOut.regression(), heldOut.terms());
    }

    private void printPrecision(Precision precision, List<Precision.Answer> answers) {
        Map<Precision.Method, double[]> means = precision.at(tops, answers, rankOptions.threads(), console());
        for (int i = 0; i < tops.size(); i++) {
            int at = i;
            means.forEach((method, values) -> print("P@" + tops.get(at), method.key(), values[at], answers.size()));
        }
    }

    private void print(String measure, String method, double value, int terms) {
        console().printRow(measure, method, Cells.number(value), Integer.toString(terms));
    }

    private List<Precision.Answer> answers(RateOptions.Rated rated) {
        String file = closest != null ? closest : reference;
        if (file == null) {
            return List.of();
        }
        Input input = console().input(file);
        Map<String, Set<String>> hits = new LinkedHashMap<>();
        for (TermTable.Row row : rows(input, rated.terms())) {
            Resolution first = rated.terms().cell(row, 0);
            Resolution second = rated.terms().cell(row, 1);
            if (first instanceof Resolution.Found term && second instanceof Resolution.Found hit) {
                if (term.term() == hit.term()) {
                    console().warn(row.place() + ": a term is never its own hit, so that pair is left out");
                } else {
                    hits.computeIfAbsent(term.iri(), unused -> new LinkedHashSet<>())
                            .add(hit.iri());
                }
            }
        }
        if (hits.isEmpty()) {
            throw input.error("it pairs no two known terms");
        }
        List<Precision.Answer> answers = new ArrayList<>();
        hits.forEach((term, right) -> answers.add(new Precision.Answer(term, List.copyOf(right), closest != null)));
        return answers;
    }

    private List<TermTable.Row> rows(Input input, Terms terms) {
        return closest != null
                ? rateOptions.table.read(input, List.of("term", "hit"), terms, console())
                : MappingFiles.read(input, console()).stream()
                        .filter(mapping -> mapping.verdict() != Mapping.Verdict.REJECTED)
                        .map(mapping -> new TermTable.Row(input, 0, List.of(mapping.subject(), mapping.object())))
                        .toList();
    }
}
