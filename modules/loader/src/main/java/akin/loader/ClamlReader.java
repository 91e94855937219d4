package akin.loader;

import akin.api.Icd10Codes;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.jena.graph.Node;

/** Reads ClaML 2, in which WHO publishes ICD-10, and spells out the codes that it gives only as modifiers. */
final class ClamlReader {
    /** Modifiers multiply, so a small file could spell out any number of codes. */
    private static final int MOST_SPELLED_OUT = 5_000_000;

    /**
     * A code that may be modified further.
     *
     * @param titles by language
     * @param chosen each modifier so far with its class, as {@code excludeOnPrecedingModifier} writes them
     */
    private record Stem(String code, Map<String, String> titles, List<String> chosen) {}

    /** A class, with the {@code ModifiedBy} elements that it inherits, by the modifier's code. */
    private record Visit(String code, Map<String, Xml> inherited) {}

    /** A class with no narrower one, and the classes to choose from for each of its modifiers in turn. */
    private record Leaf(Stem stem, List<List<Xml>> choices) {}

    private final TripleReader.Job job;
    private final TermWriter writer;
    private final Map<String, Xml> classes = new LinkedHashMap<>();
    private final Map<String, List<Xml>> modifierClasses = new HashMap<>();
    private final Map<String, Set<String>> children = new HashMap<>();
    private final Set<String> withParent = new HashSet<>();
    private String version = "";
    private long spelledOut;

    private ClamlReader(TripleReader.Job job) {
        this.job = job;
        writer = new TermWriter(job.out(), Icd10Codes.WHO_NAMESPACE);
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        ClamlReader reader = new ClamlReader(job);
        Xml.stream(bytes, job, reader::collect);
        if (reader.classes.isEmpty()) {
            throw job.input().error("the file has no <Class>");
        }
        reader.writer.header(reader.version);
        reader.classes.forEach(reader::addClass);
        reader.leaves().forEach(reader::modify);
    }

    private void collect(Xml part) {
        switch (part.name()) {
            case "Title" ->
                version = Stream.of("name", "version")
                        .flatMap(key -> part.attribute(key).stream())
                        .collect(Collectors.joining(" "));
            case "ModifierClass" ->
                modifierClasses
                        .computeIfAbsent(part.require("modifier"), unused -> new ArrayList<>())
                        .add(part);
            case "Class" -> {
                Xml earlier = classes.put(part.require("code"), part);
                if (earlier != null) {
                    throw job.error(
                            part.line(),
                            "the class " + part.require("code") + " is on line " + earlier.line() + " already");
                }
            }
            default -> {}
        }
    }

    private void addClass(String code, Xml element) {
        declare(code, titles(element));
        element.children("SuperClass").forEach(parent -> link(code, known(parent)));
        element.children("SubClass")
                .map(this::known)
                .filter(classes::containsKey)
                .forEach(child -> link(child, code));
    }

    private String known(Xml reference) {
        String code = reference.require("code");
        if (!classes.containsKey(code)) {
            job.warn(reference.line(), "the " + reference.name() + " " + code + " is not in the file");
        }
        return code;
    }

    private void link(String child, String parent) {
        if (children.computeIfAbsent(parent, unused -> new LinkedHashSet<>()).add(child)) {
            writer.link(writer.term(child), writer.term(parent));
        }
        if (classes.containsKey(parent)) {
            withParent.add(child);
        }
    }

    /** A modifier is inherited down to the leaves. A nearer mention of the same one takes its place. */
    private List<Leaf> leaves() {
        List<Leaf> leaves = new ArrayList<>();
        Deque<Visit> visits = new ArrayDeque<>();
        classes.keySet().stream()
                .filter(code -> !withParent.contains(code))
                .forEach(top -> visits.add(new Visit(top, Map.of())));
        Set<String> seen = new HashSet<>();
        while (!visits.isEmpty()) {
            Visit visit = visits.remove();
            if (seen.add(visit.code())) {
                Xml element = Objects.requireNonNull(classes.get(visit.code()));
                Map<String, Xml> modifiers = new LinkedHashMap<>(visit.inherited());
                element.children("ExcludeModifier").forEach(excluded -> modifiers.remove(excluded.require("code")));
                element.children("ModifiedBy").forEach(use -> modifiers.put(use.require("code"), use));
                Set<String> below = children.getOrDefault(visit.code(), Set.of());
                below.forEach(child -> visits.add(new Visit(child, modifiers)));
                if (below.isEmpty()) {
                    leaves.add(new Leaf(
                            new Stem(visit.code(), titles(element), List.of()),
                            choices(inOrder(List.copyOf(modifiers.values())))));
                }
            }
        }
        return leaves;
    }

    /** By position where each has one, else from the top down. */
    private static List<Xml> inOrder(List<Xml> uses) {
        return uses.stream().allMatch(use -> position(use) >= 0)
                ? uses.stream()
                        .sorted(Comparator.comparingInt(ClamlReader::position))
                        .toList()
                : uses;
    }

    private static int position(Xml use) {
        return NumberUtils.toInt(use.attribute("position").orElse(""), -1);
    }

    /** Counts the codes before any is written, as if no choice excluded another. */
    private List<List<Xml>> choices(List<Xml> uses) {
        List<List<Xml>> choices = new ArrayList<>();
        long codes = 1;
        for (Xml use : uses) {
            List<Xml> options = options(use);
            if (!options.isEmpty()) {
                choices.add(options);
                codes *= options.size();
                spelledOut += codes;
            }
            if (spelledOut > MOST_SPELLED_OUT) {
                throw job.error(
                        use.line(), "the modifiers spell out more than " + MOST_SPELLED_OUT + " codes, the limit");
            }
        }
        return choices;
    }

    private void modify(Leaf leaf) {
        List<Stem> stems = List.of(leaf.stem());
        for (List<Xml> options : leaf.choices()) {
            stems = stems.stream()
                    .flatMap(stem -> options.stream()
                            .filter(option -> mayFollow(stem, option))
                            .map(option -> append(stem, option)))
                    .toList();
        }
    }

    private List<Xml> options(Xml use) {
        List<Xml> all = modifierClasses.get(use.require("code"));
        if (all == null) {
            throw job.error(use.line(), "the modifier " + use.require("code") + " has no <ModifierClass> in the file");
        }
        Set<String> valid = use.children("ValidModifierClass")
                .map(each -> each.require("code"))
                .collect(Collectors.toSet());
        boolean restricted =
                !valid.isEmpty() || use.attribute("all").filter("false"::equals).isPresent();
        return all.stream()
                .filter(option -> !restricted || valid.contains(option.require("code")))
                .toList();
    }

    private static boolean mayFollow(Stem stem, Xml option) {
        return option.children("Meta")
                .filter(meta -> meta.attribute("name")
                        .filter("excludeOnPrecedingModifier"::equals)
                        .isPresent())
                .noneMatch(meta -> stem.chosen().contains(meta.require("value")));
    }

    private Stem append(Stem stem, Xml option) {

        String code = stem.code() + option.require("code");
        Map<String, String> titles = new LinkedHashMap<>(stem.titles());
        titles(option)
                .forEach((language, title) -> titles.merge(language, title, (first, second) -> first + ": " + second));
        declare(code, titles);
        writer.link(writer.term(code), writer.term(stem.code()));
        String choice = option.require("modifier") + " " + option.require("code");
        return new Stem(
                code,
                titles,
                Stream.concat(stem.chosen().stream(), Stream.of(choice)).toList());
    }

    private void declare(String code, Map<String, String> titles) {
        Node term = writer.declare(code, "");
        titles.forEach((language, title) -> writer.label(term, title, language));
    }

    /** Without the references to other codes, such as the asterisk code that follows a dagger code's title. */
    private static Map<String, String> titles(Xml element) {
        Map<String, String> titles = new LinkedHashMap<>();
        element.children("Rubric")
                .filter(rubric ->
                        rubric.attribute("kind").filter("preferred"::equals).isPresent())
                .flatMap(rubric -> rubric.children("Label"))
                .forEach(label -> titles.putIfAbsent(
                        label.attribute("lang").orElse(""),
                        label.text(inner -> !inner.name().equals("Reference"))));
        return titles;
    }
}
