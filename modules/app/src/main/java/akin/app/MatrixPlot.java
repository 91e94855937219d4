package akin.app;

import akin.api.Matrix;
import akin.api.Options;
import akin.app.plot.HeatMapPlot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The heat map of a matrix.
 *
 * @param labels from an IRI
 */
record MatrixPlot(Axis rows, Axis columns, Function<String, Optional<String>> labels, Options options) {
    /** Scores every cell, whichever ones the table lists, since clustering needs them all. */
    String draw(Function<Matrix.Cells, Matrix> matrix, int threads) {
        HeatMapPlot plot =
                new HeatMapPlot(names(rows), names(columns), options.measure().isDistance());
        Matrix.Block cells = new Matrix.Block() {
            @Override
            public void cell(int row, int column, double score) {
                plot.set(row, column, score);
            }

            @Override
            public void endRow(int row) {}
        };
        matrix.apply(new Matrix.All()).run(threads, () -> cells, filled -> {});
        String measure = options.measure().key();
        return plot.draw(
                rows.kind() == Axis.Kind.ENTITY ? options.combine().key() + " of " + measure : measure,
                options.min().isPresent()
                        ? "no value, or below " + options.min().getAsDouble()
                        : "no value",
                rows.equals(columns));
    }

    private List<String> names(Axis axis) {
        return axis.entries().stream()
                .map(entry -> labels.apply(entry.iri()).orElse(entry.cell()))
                .toList();
    }
}
