package akin.jena.sparql;

import akin.core.WrongCallException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every name that computes something. */
final class Definitions {
    private static final List<Definition<?>> ALL = Stream.of(
                    TermDefinitions.all(),
                    SuggestDefinition.all(),
                    PictureDefinitions.all(),
                    SetDefinitions.all(),
                    RecordDefinitions.all(),
                    RankDefinitions.all(),
                    MappingDefinitions.all())
            .flatMap(List::stream)
            .toList();

    private Definitions() {}

    static List<Definition<?>> all() {
        return ALL;
    }

    static Definition<?> require(String iri) {
        return ALL.stream()
                .filter(definition -> definition.iri().equals(iri))
                .findFirst()
                .orElseThrow(() -> new WrongCallException(Namespace.shorten(iri) + " does not exist; use one of "
                        + ALL.stream()
                                .filter(definition ->
                                        Namespace.of(definition.iri()).equals(Namespace.of(iri)))
                                .map(Definition::name)
                                .collect(Collectors.joining(", "))));
    }

    /** Whether some text sets an option of any name. */
    static boolean isSetting(String text) {
        return ALL.stream()
                .flatMap(definition -> definition.setup().keys().stream())
                .anyMatch(key -> text.startsWith(key + "="));
    }
}
