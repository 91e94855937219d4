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

/** Finds terms by label or code, and labels by term. */
public final class NameIndex {
    private static final Pattern WHITE_SPACE = Pattern.compile("[\\s\\p{Z}]+");

    /** The label to show: an English or untagged one before others, then the least. */
    private static final Comparator<Name> SHOWN_FIRST = Comparator.comparing((Name name) ->
                    !name.language().isEmpty() && !name.language().matches("en(-.*)?"))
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
        List<Name> loose = byLooseForm.get(cancellation).getOrDefault(loosen(name), List.of());
        List<Name> exact =
                loose.stream().filter(each -> each.text().equals(name)).toList();
        return (exact.isEmpty() ? loose : exact).stream().map(Name::iri).toList();
    }

    /** One form for white space, and for letters that Unicode can spell in two ways. */
    static String collapse(String text) {
        return Normalizer.normalize(WHITE_SPACE.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    private static String loosen(String name) {
        return Icd10Codes.plain(name).orElse(name).toLowerCase(Locale.ROOT);
    }

    private Map<String, List<Name>> index(NameFacts facts, Cancellation cancellation) {
        List<Name> names = new ArrayList<>(facts.labels());
        names.addAll(facts.codes());
        for (String iri : facts.terms().iris()) {
            String localName = Iris.localName(iri);
            if (!shown.containsKey(iri)) {
                names.add(new Name(iri, localName, ""));
            }
            Iris.oboId(localName).ifPresent(id -> names.add(new Name(iri, id, "")));
        }
        Map<String, List<Name>> index = new HashMap<>();
        for (Name name : names) {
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
