package akin.loader;

import akin.jena.MappingVocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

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
    private static final Pattern DEEP = Pattern.compile("(?m)^[ ?:-]{" + (MOST_NESTED + 1) + "}");

    static boolean holds(String line) {
        return line.startsWith("#") || line.startsWith("\"#") || line.isBlank();
    }

    static SssomHeader parse(List<String> lines, TripleReader.Job job) {
        Map<String, String> prefixes = new TreeMap<>(MappingVocabulary.SSSOM_PREFIXES);
        Map<String, List<String>> slots = new LinkedHashMap<>();
        yaml(lines, job).map(SssomHeader::entries).orElse(Map.of()).forEach((key, value) -> {
            if (key.equals("curie_map")) {
                entries(value)
                        .forEach((prefix, namespace) -> texts(namespace).forEach(text -> prefixes.put(prefix, text)));
            } else {
                slots.put(key, texts(value));
            }
        });
        return new SssomHeader(prefixes, slots);
    }

    private static Map<String, Node> entries(Node node) {
        Map<String, Node> entries = new LinkedHashMap<>();
        if (node instanceof MappingNode map) {
            map.getValue()
                    .forEach(entry -> texts(entry.getKeyNode()).forEach(key -> entries.put(key, entry.getValueNode())));
        }
        return entries;
    }

    /** As they are written, so that a version 1.10 doesn't become a number. */
    private static List<String> texts(Node node) {
        return (node instanceof SequenceNode list ? list.getValue() : List.of(node))
                .stream()
                        .filter(ScalarNode.class::isInstance)
                        .map(item -> ((ScalarNode) item).getValue())
                        .filter(text -> !text.isEmpty())
                        .toList();
    }

    private static Optional<Node> yaml(List<String> lines, TripleReader.Job job) {
        String text = lines.stream().map(SssomHeader::uncomment).collect(Collectors.joining("\n"));
        if (text.chars().filter(sign -> sign == '[' || sign == '{').count() > MOST_NESTED
                || DEEP.matcher(text).find()) {
            throw job.error(1, "the header has more than " + MOST_NESTED + " opening brackets, or is indented by more");
        }
        try {
            return new Compose(LoadSettings.builder().build()).composeString(text);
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
