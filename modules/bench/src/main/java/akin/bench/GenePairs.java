package akin.bench;

import akin.api.SetSimilarity;
import akin.core.Correlation;
import akin.loader.Input;
import akin.loader.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Correlates scores with interaction, in a table of two proteins, whether they interact, and others' scores. */
final class GenePairs {
    private static final int INTERACTION = 2;
    private static final List<String> SETTINGS = List.of(
            "measure=resnik ic=corpus",
            "measure=resnik ic=seco",
            "measure=lin ic=corpus",
            "measure=lin ic=seco",
            "combine=simGIC ic=corpus");

    private final List<String> columns;
    private final List<Table.Line> rows;

    GenePairs(Path file) {
        List<Table.Line> lines = Table.read(Input.of(file), System.err::println);
        columns = lines.get(0).cells();
        rows = lines.subList(1, lines.size());
    }

    /** Every figure is over the same rows: those that Akin has a value for. */
    String report(SetsReport.Settings settings) {
        SetSimilarity first = settings.open(SETTINGS.get(0));
        List<Table.Line> kept =
                rows.stream().filter(row -> !Double.isNaN(score(first, row))).toList();
        double[] interaction = column(kept, INTERACTION);
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT,
                "%,d pairs, less %,d with no value.%n%n| Score | Pearson's r with interaction |%n|---|---|%n",
                rows.size(),
                rows.size() - kept.size()));
        for (String setting : SETTINGS) {
            SetSimilarity similarity = settings.open(setting);
            double[] scores =
                    kept.stream().mapToDouble(row -> score(similarity, row)).toArray();
            table.append(row("`" + setting + "`", scores, interaction));
        }
        IntStream.range(INTERACTION + 1, columns.size())
                .forEach(column ->
                        table.append(row("Published: " + columns.get(column), column(kept, column), interaction)));
        return table.toString();
    }

    private static double score(SetSimilarity similarity, Table.Line row) {
        return similarity.score(
                similarity.resolver().resolveEntity(row.cell(0)).set(),
                similarity.resolver().resolveEntity(row.cell(1)).set());
    }

    private static double[] column(List<Table.Line> rows, int column) {
        return rows.stream()
                .mapToDouble(row -> Table.number(row.cell(column)).orElseThrow())
                .toArray();
    }

    private static String row(String name, double[] scores, double[] interaction) {
        return String.format(Locale.ROOT, "| %s | %.4f |%n", name, Correlation.PEARSON.of(scores, interaction));
    }
}
