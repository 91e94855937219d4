package akin.loader;

import akin.core.BadDataException;
import akin.core.Reporter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** Reads a CSV or TSV file, without its empty rows and its comments. */
public final class Table {
    /**
     * One row.
     *
     * @param number the line that it ends on
     * @param text that line
     * @param cells less any empty ones at the end
     */
    public record Line(int number, String text, List<String> cells) {
        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    private static final int LINES_TO_SAMPLE = 50;
    private static final Pattern NO_ROW = Pattern.compile("sep=.|```\\w*\\s*");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d+)([eE][+-]?\\d+)?");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s_-]+");
    private static final byte[] ZIP = {'P', 'K', 3, 4};

    /** A spreadsheet also takes the quotes off a cell before it looks for a formula. */
    private static final String FORMULA_STARTS = "=+-@\"";

    private Table() {}

    public static List<Line> read(Input input, Reporter reporter) {
        return input.read(reporter, bytes -> read(input, bytes, reporter));
    }

    /** A cell's number, with a decimal point or a decimal comma. Empty for any other text. */
    public static OptionalDouble number(String cell) {
        String text = cell.replace(',', '.').replace('\u2212', '-');
        double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** Keeps a spreadsheet from taking some text for a formula. */
    public static String defuse(String text) {
        String start = text.stripLeading();
        return !start.isEmpty() && FORMULA_STARTS.indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
    }

    /** A header's cell in lower case, with underscores for its spaces and hyphens. */
    public static String columnName(String cell) {
        return BETWEEN_WORDS.matcher(strip(cell).toLowerCase(Locale.ROOT)).replaceAll("_");
    }

    static List<Line> read(Input input, InputStream bytes, Reporter reporter) throws IOException {
        return read(input, bytes, Optional.empty(), reporter);
    }

    static List<Line> read(Input input, InputStream bytes, Optional<String> separator, Reporter reporter)
            throws IOException {
        List<String> text = textLines(input, bytes);
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator.orElseGet(() -> separator(text)))
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
        List<Line> lines = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(String.join("\n", text), format)) {
            for (CSVRecord row : parser) {
                int number = (int) parser.getCurrentLineNumber();
                List<String> cells = row.stream().map(Table::strip).collect(Collectors.toList());
                if (cells.stream().anyMatch(cell -> cell.contains("\n"))) {
                    reporter.warn(input.at(number) + ": a quoted cell that began on an earlier line ends here");
                }
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty()) {
                    lines.add(new Line(number, strip(text.get(number - 1)), cells));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            long lastGood = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
            throw new BadDataException(input.at(lastGood + 1) + ": a quotation mark is never closed", e);
        }
        if (lines.isEmpty()) {
            throw input.error("the table is empty");
        }
        return lines;
    }

    private static List<String> textLines(Input input, InputStream bytes) throws IOException {
        bytes.mark(ZIP.length);
        if (Arrays.equals(bytes.readNBytes(ZIP.length), ZIP)) {
            throw input.error("this is a workbook or a zip archive; save the sheet as CSV or TSV");
        }
        bytes.reset();
        return Input.text(bytes)
                .lines()
                .map(Table::withoutMark)
                .map(line -> isComment(line) ? "" : line)
                .toList();
    }

    /** Not every line that starts with the sign is one: a spreadsheet writes #N/A, and may head a column #. */
    private static boolean isComment(String line) {
        return line.equals("#")
                || line.startsWith("# ")
                || line.startsWith("##")
                || NO_ROW.matcher(line).matches();
    }

    /** The one that most lines have outside quotes. A comma loses a tie, since labels hold commas. */
    private static String separator(List<String> text) {
        List<String> sample = text.stream()
                .filter(line -> !line.isEmpty())
                .limit(LINES_TO_SAMPLE)
                .map(line -> QUOTED.matcher(line).replaceAll(""))
                .toList();
        return Stream.of("\t", ";", ",")
                .max(Comparator.comparingLong(separator ->
                        sample.stream().filter(line -> line.contains(separator)).count()))
                .orElseThrow();
    }

    /** Files that were joined keep their byte-order marks. */
    static String withoutMark(String line) {
        return StringUtils.stripStart(line, "\uFEFF");
    }

    /** A cell without the white space around it, and with plain spaces for no-break ones. */
    public static String strip(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }
}
