package akin.api;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** {@link TermFacts} on their way to another process of the same build, where they make the very same index. */
public final class FlatTermFacts implements Serializable {
    private final String[] strings;
    private final BitSet terms;
    private final BitSet obsolete;
    private final Set<String> linkingProperties;
    private final Map<TermFacts.Kind, int[]> statements = new EnumMap<>(TermFacts.Kind.class);

    public FlatTermFacts(TermFacts facts) {
        strings = facts.strings.asList().toArray(String[]::new);
        terms = facts.terms;
        obsolete = facts.obsolete;
        linkingProperties = facts.linkingProperties;
        for (TermFacts.Kind kind : TermFacts.Kind.values()) {
            IntStream.Builder pairs = IntStream.builder();
            facts.statements(kind)
                    .forEach((subject, value) -> pairs.add(subject).add(value));
            statements.put(kind, pairs.build().toArray());
        }
    }

    public TermFacts restore() {
        TermFacts facts = new TermFacts();
        Arrays.stream(strings).forEach(facts.strings::add);
        facts.terms.or(terms);
        facts.obsolete.or(obsolete);
        facts.linkingProperties.addAll(linkingProperties);
        statements.forEach((kind, pairs) -> {
            for (int i = 0; i < pairs.length; i += 2) {
                facts.statements(kind).add(pairs[i], pairs[i + 1]);
            }
        });
        return facts;
    }
}
