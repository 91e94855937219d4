package akin.app;

import akin.api.Members.Member;
import akin.api.NameIndex;
import akin.api.Options;
import akin.api.Reduction;
import akin.api.Resolution;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.core.Linkage;
import akin.loader.Input;
import akin.loader.Table;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reduce", description = "Group a list of terms, and choose one to stand for each group.")
final class ReduceCommand extends Subcommand {
    private static final double DEFAULT_MIN = 0.7;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "A list of terms, or a table with the columns term and p. In a group, the least p-value wins.")
    private String file;

    @Option(
            names = "--min",
            paramLabel = "X",
            order = 10,
            description = "The least similarity at which groups are joined. Default: " + DEFAULT_MIN + ".")
    private String min = Double.toString(DEFAULT_MIN);

    @Option(
            names = "--linkage",
            paramLabel = "NAME",
            order = 12,
            description = "complete, where every pair in a group reaches --min; average; or single. Default: complete.")
    private String linkageName = "complete";

    @Option(
            names = "--p-column",
            paramLabel = "NAME",
            order = 13,
            description = "The column of p-values. Default: p, pvalue, p.adjust, fdr or the like.")
    private @Nullable String pColumn;

    @Mixin
    private MeasureOptions.WithUnder measureOptions;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        measureOptions.set(akin.api.Option.MIN, min);
        Options options = SetSimilarity.requireSimilarity(measureOptions.parse());
        Linkage linkage = Options.parseLinkage(linkageName);
        data.read(console(), options, source -> {
            Similarity similarity = new Similarity(source, options, source.cancellation());
            Input input = console().input(file);
            List<TermList.Item> items = new TermList(table, new Terms(similarity, console()), console())
                    .readWithPValues(input, Table.read(input, console()), Optional.ofNullable(pColumn));
            reduce(items, similarity, linkage, source.names(options.relations()));
        });
    }

    private void reduce(List<TermList.Item> items, Similarity similarity, Linkage linkage, NameIndex names) {
        // A term that is listed twice goes by its least p-value.
        Map<Member, TermList.Item> best = new HashMap<>();
        for (TermList.Item item : items) {
            member(item, similarity)
                    .ifPresent(member -> best.merge(
                            member, item, BinaryOperator.minBy(Comparator.comparingDouble(TermList.Item::p))));
        }
        Map<Member, Member> representatives = Reduction.of(
                similarity,
                best.keySet(),
                linkage,
                similarity.options().min().orElseThrow(),
                member -> Objects.requireNonNull(best.get(member)).p());
        console().printRow("term", "representative", "score", "label", "representative_label");
        for (TermList.Item item : items) {
            Optional<Member> term = member(item, similarity);
            Optional<Member> chosen = term.map(representatives::get);
            console()
                    .printRow(
                            Cells.text(item.name()),
                            Cells.text(chosen.map(best::get)
                                    .map(TermList.Item::name)
                                    .orElse("")),
                            chosen.map(other -> Cells.number(
                                            similarity.score(item.term().term(), other.term())))
                                    .orElse(""),
                            label(term, names),
                            label(chosen, names));
        }
    }

    /** Says why a known term is left out, or will stay alone. */
    private Optional<Member> member(TermList.Item item, Similarity similarity) {
        if (!(item.term() instanceof Resolution.Found found)) {
            return Optional.empty();
        }
        if (!similarity.isCandidate(found.term())) {
            console()
                    .warn(item.name() + " is not under "
                            + similarity.options().under().orElseThrow());
            return Optional.empty();
        }
        if (Double.isNaN(similarity.score(found.term(), found.term()))) {
            console().warn(similarity.whyNoScore(found.term(), found.term()));
        }
        return Optional.of(new Member(found.term(), found.iri()));
    }

    private static String label(Optional<Member> term, NameIndex names) {
        return Cells.text(term.map(Member::iri).flatMap(names::label).orElse(""));
    }
}
