package akin.api;

import akin.core.WrongCallException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The relations that make a hierarchy.
 *
 * @param named those that Akin knows by name
 * @param properties the IRIs of any others
 */
public record Relations(Set<Named> named, Set<String> properties) {
    public static final Relations DEFAULT = new Relations(Set.of(Named.IS_A, Named.PART_OF), Set.of());

    /** A relation that has several spellings in RDF. */
    public enum Named {
        IS_A,
        PART_OF,
        REGULATES,
        EXACT_MATCH;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Relations {
        named = Set.copyOf(named);
        properties = Set.copyOf(properties);
    }

    public static List<String> keys() {
        return Arrays.stream(Named.values()).map(Named::key).toList();
    }

    /** Reads names and IRIs, separated by commas. */
    public static Relations parse(String list) {
        List<String> items =
                Arrays.stream(list.split(",", -1)).map(String::strip).toList();
        return new Relations(
                Arrays.stream(Named.values())
                        .filter(relation -> items.contains(relation.key()))
                        .collect(Collectors.toSet()),
                items.stream()
                        .filter(item -> !keys().contains(item))
                        .map(Relations::property)
                        .collect(Collectors.toSet()));
    }

    private static String property(String item) {
        return Iris.parse(item)
                .orElseThrow(() -> new WrongCallException("unknown relation '" + item + "': list any of "
                        + String.join(", ", keys()) + ", or the full IRIs of properties"));
    }

    public boolean has(Named relation) {
        return named.contains(relation);
    }

    @Override
    public String toString() {
        return Stream.concat(
                        named.stream().sorted().map(Named::key),
                        properties.stream().sorted())
                .collect(Collectors.joining(","));
    }
}
