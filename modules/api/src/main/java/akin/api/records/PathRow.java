package akin.api.records;

import akin.records.Comparison;
import akin.records.Comparison.Match;
import akin.records.Comparison.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One {@link Match} as a row of a table. Its path is enough to draw both records: the root's label, then {@code
 * /predicate=label} for each edge. Labels that differ are {@code a|b}, and a step that its siblings have taken already
 * gets {@code #2}. Those signs, and %, are percent-encoded within names.
 *
 * @param weightA NaN if only the other record has the edge
 */
public record PathRow(String path, double weightA, double weightB, double contribution) {
    private static final Pattern SIGN = Pattern.compile("[/=|#%]");

    /** Each row comes before those below it. */
    public static List<PathRow> of(Comparison comparison) {
        List<PathRow> rows = new ArrayList<>();
        add(comparison.root(), labels(comparison.root()), rows);
        return rows;
    }

    private static void add(Match match, String path, List<PathRow> rows) {
        rows.add(new PathRow(path, weight(match.a()), weight(match.b()), match.contribution()));
        Map<String, Integer> seen = new HashMap<>();
        for (Match child : match.children()) {
            String step = escape(PlainNames.show(child.predicate())) + "=" + labels(child);
            int count = seen.merge(step, 1, Integer::sum);
            add(child, path + "/" + step + (count > 1 ? "#" + count : ""), rows);
        }
    }

    private static double weight(Optional<Side> side) {
        return side.map(Side::weight).orElse(Double.NaN);
    }

    private static String labels(Match match) {
        return List.of(match.a(), match.b()).stream()
                .flatMap(Optional::stream)
                .map(Side::label)
                .distinct()
                .map(label -> escape(PlainNames.show(label)))
                .collect(Collectors.joining("|"));
    }

    private static String escape(String name) {
        return SIGN.matcher(name)
                .replaceAll(sign -> "%%%02X".formatted((int) sign.group().charAt(0)));
    }
}
