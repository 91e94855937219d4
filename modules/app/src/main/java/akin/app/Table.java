package akin.app;

import akin.core.BadDataException;
import akin.core.Reporter;
import akin.loader.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/**
 * A CSV or TSV file, without its empty rows and its {@code #} comments.
 *
 * @param separator a tab, a semicolon or a comma
 * @param lines the rows
 */
record Table(String separator, List<Line> lines) {
    /**
     * One row.
     *
     * @param number the line that it ends on
     * @param cells as written, less any empty ones at the end
     */
    record Line(long number, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? strip(cells.get(column)) : "";
        }

        List<String> stripped() {
            return cells.stream().map(Table::strip).toList();
        }
    }

    private static final int LINES_TO_SAMPLE = 50;
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

    static Table read(Input input, Reporter reporter) {
        String text = input.read(reporter, bytes -> IOUtils.toString(Input.text(bytes)));
        String separator = separator(text);
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setCommentMarker('#')
                .setTrailingData(true)
                .get();
        List<Line> lines = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                List<String> cells = row.toList();
                while (!cells.isEmpty() && strip(cells.get(cells.size() - 1)).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty()) {
                    lines.add(new Line(parser.getCurrentLineNumber(), cells));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            long lastGood = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
            throw new BadDataException(input.at(lastGood + 1) + ": a quotation mark is never closed", e);
        }
        if (lines.isEmpty()) {
            throw input.error("the table is empty");
        }
        return new Table(separator, lines);
    }

    /** The one that most lines have outside quotes. Labels hold commas far more often than the others. */
    private static String separator(String text) {
        List<String> sample = text.lines()
                .filter(line -> !line.startsWith("#"))
                .limit(LINES_TO_SAMPLE)
                .map(line -> QUOTED.matcher(line).replaceAll(""))
                .toList();
        return Stream.of("\t", ";", ",")
                .max(Comparator.comparingLong(separator ->
                        sample.stream().filter(line -> line.contains(separator)).count()))
                .orElseThrow();
    }

    private static String strip(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }
}
