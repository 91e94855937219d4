package akin.loader;

import akin.jena.MappingVocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * The YAML in the comments at the top of an SSSOM table.
 *
 * @param prefixes the {@code curie_map}, and the prefixes that need no declaring
 * @param slots the other entries that hold text, or a list of texts
 */
record SssomHeader(Map<String, String> prefixes, Map<String, List<String>> slots) {
    /** A spreadsheet fills each row with separators, and quotes a cell that holds one. */
    private static final Pattern FILLING = Pattern.compile("(?<![\\t,; ])[\\t,; ]++$");

    private static final int MOST_NESTED = 200;

    static boolean holds(String line) {
        return line.startsWith("#") || line.startsWith("\"#") || line.isBlank();
    }

    static SssomHeader parse(List<String> lines, TripleReader.Job job) {
        Map<String, String> prefixes = new TreeMap<>(MappingVocabulary.SSSOM_PREFIXES);
        Map<String, List<String>> slots = new LinkedHashMap<>();
        if (yaml(lines, job) instanceof Map<?, ?> entries) {
            entries.forEach((key, value) -> {
                if (value instanceof Map<?, ?> map && "curie_map".equals(key)) {
                    map.forEach((prefix, namespace) -> prefixes.put(String.valueOf(prefix), String.valueOf(namespace)));
                } else if (value != null) {
                    List<?> items = value instanceof List<?> list ? list : List.of(value);
                    slots.put(
                            String.valueOf(key),
                            items.stream()
                                    .filter(String.class::isInstance)
                                    .map(String::valueOf)
                                    .toList());
                }
            });
        }
        return new SssomHeader(prefixes, slots);
    }

    private static Object yaml(List<String> lines, TripleReader.Job job) {
        String text = lines.stream().map(SssomHeader::uncomment).collect(Collectors.joining("\n"));
        if (text.chars().filter(sign -> sign == '[' || sign == '{').count() > MOST_NESTED) {
            throw job.error(1, "the header has more than " + MOST_NESTED + " opening brackets");
        }
        try {
            LoadSettings settings =
                    LoadSettings.builder().setSchema(new FailsafeSchema()).build();
            Object parsed = new Load(settings).loadFromString(text);
            return parsed == null ? "" : parsed;
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0);
            throw job.error(line, "the comments above the table must be YAML: " + e.getProblem());
        } catch (YamlEngineException e) {
            throw job.error(0, "the comments above the table must be YAML: " + e.getMessage());
        }
    }

    private static String uncomment(String line) {
        String cell = FILLING.matcher(line).replaceFirst("");
        if (cell.startsWith("\"") && cell.endsWith("\"")) {
            cell = cell.substring(1, cell.length() - 1).replace("\"\"", "\"");
        }
        return cell.isBlank() ? "" : cell.substring(1);
    }
}
