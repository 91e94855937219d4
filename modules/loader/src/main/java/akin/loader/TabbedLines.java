package akin.loader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Streams the rows of GAF and HPOA. They are too long to hold, and are not CSV: a quotation mark opens nothing. */
final class TabbedLines {
    private static final Pattern VERSION =
            Pattern.compile("(?i)[!#]\\s*(?:version|date|date-generated|generated):\\s*(\\S.*)");

    private TabbedLines() {}

    /** Skips empty lines, and gives on comments too. The first comment that dates the file goes to the writer. */
    static void read(InputStream bytes, AnnotationWriter writer, Consumer<Table.Line> row) throws IOException {
        BufferedReader text = Input.text(bytes);
        boolean dated = false;
        int number = 0;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            number++;
            if (!line.isBlank()) {
                List<String> cells = cells(line);
                Matcher version = VERSION.matcher(dated ? "" : cells.get(0));
                if (version.matches()) {
                    writer.version(version.group(1));
                    dated = true;
                }
                row.accept(new Table.Line(number, line, cells));
            }
        }
    }

    /** Without the quotes that a spreadsheet puts round a whole cell. */
    private static List<String> cells(String line) {
        List<String> cells = new ArrayList<>();
        for (String written : Table.withoutMark(line).split("\t", -1)) {
            String cell = Table.strip(written);
            boolean quoted = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
            cells.add(quoted ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"") : cell);
        }
        return cells;
    }
}
