package akin.api;

import akin.api.NameFacts.Name;
import akin.core.Cancellation;
import akin.core.Lazy;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds terms by label or code, and labels by term. */
public final class NameIndex {
    private static final Pattern WHITE_SPACE = Pattern.compile("[\\s\\p{Z}]+");

    /** The label to show: an English or untagged one before others, then the least. */
    private static final Comparator<Name> SHOWN_FIRST = Comparator.comparing(
                    (Name name) -> !name.language().isEmpty() && !(name.language() + "-").startsWith("en-"))
            .thenComparing(Name::text);

    private final Map<String, Name> shown = new HashMap<>();
    private final Lazy<Map<String, List<Name>>> byLooseForm;

    public NameIndex(NameFacts facts) {
        facts.labels().forEach(label -> shown.merge(label.iri(), label, BinaryOperator.minBy(SHOWN_FIRST)));
        byLooseForm = new Lazy<>(cancellation -> index(facts, cancellation));
    }

    public Optional<String> label(String iri) {
        return Optional.ofNullable(shown.get(iri)).map(Name::text);
    }

    /** The IRIs that have exactly this name or, if none has, this name in another case or another spelling of a code. */
    List<String> find(String text, Cancellation cancellation) {
        String name = collapse(text);
        Map<String, List<Name>> index = byLooseForm.get(cancellation);
        List<Name> loose =
                index.getOrDefault(loosen(name), index.getOrDefault(Icd10Codes.unpadded(loosen(name)), List.of()));
        List<Name> exact =
                loose.stream().filter(each -> each.text().equals(name)).toList();
        return (exact.isEmpty() ? loose : exact).stream().map(Name::iri).toList();
    }

    /** The IRIs whose names are nearly this one, nearest first. */
    Stream<String> near(String text, Cancellation cancellation) {
        Map<String, List<Name>> index = byLooseForm.get(cancellation);
        return NearMisses.among(index.keySet(), loosen(collapse(text)), cancellation)
                .flatMap(name -> index.getOrDefault(name, List.of()).stream()
                        .map(Name::iri)
                        .sorted())
                .distinct();
    }

    /** One form for white space, and for letters that Unicode can spell in two ways. */
    static String collapse(String text) {
        return Normalizer.normalize(WHITE_SPACE.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    private static String loosen(String name) {
        return Icd10Codes.plain(name).orElse(name).toLowerCase(Locale.ROOT);
    }

    private static Map<String, List<Name>> index(NameFacts facts, Cancellation cancellation) {
        Map<String, List<Name>> index = new HashMap<>();
        for (Name name : facts.all()) {
            cancellation.check();
            String text = collapse(name.text());
            if (!text.isEmpty()) {
                index.computeIfAbsent(loosen(text), unused -> new ArrayList<>(1))
                        .add(text.equals(name.text()) ? name : new Name(name.iri(), text, name.language()));
            }
        }
        return index;
    }
}
