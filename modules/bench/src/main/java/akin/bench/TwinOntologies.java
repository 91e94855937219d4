package akin.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.jena.vocabulary.RDFS;
import org.apache.jena.vocabulary.SKOS;

/**
 * Writes two made-up ontologies of any size that describe the same things. Words follow Zipf's law, most names extend
 * the parent's, and the second ontology renames half of the classes and moves a tenth.
 */
final class TwinOntologies {
    private static final String SYLLABLES =
            "ba be bo da di do fa fe ka ki ko la le lo ma mi mu na ne no pa pi ra re ri ro sa si ta te ti to va vi";
    private static final int LONGEST_NAME = 5;

    private final List<String> syllables = List.of(SYLLABLES.split(" "));
    private final Random random = new Random(1);
    private final int classes;

    TwinOntologies(int classes) {
        this.classes = classes;
    }

    /** Class i of the one is class i of the other. */
    void write(Path source, Path target, Path reference) throws IOException {
        List<List<String>> names = new ArrayList<>();
        int[] parents = new int[classes];
        try (Writer first = Files.newBufferedWriter(source);
                Writer second = Files.newBufferedWriter(target);
                Writer same = Files.newBufferedWriter(reference)) {
            for (int i = 0; i < classes; i++) {
                parents[i] = i / 8 + random.nextInt(i / 8 + 1);
                List<String> name = new ArrayList<>(List.of(word(), word()));
                if (i > 0 && random.nextInt(3) > 0) {
                    name.addAll(random.nextInt(2) + 1, names.get(parents[i]));
                }
                names.add(List.copyOf(name.subList(0, Math.min(name.size(), LONGEST_NAME))));
                first.write(entry("a", i, parents[i], names.get(i)));
                second.write(entry(
                        "b", i, random.nextInt(10) == 0 ? parents[parents[i]] : parents[i], renamed(names.get(i))));
                same.write("<urn:a:%d> <%s> <urn:b:%d> .\n".formatted(i, SKOS.exactMatch, i));
            }
        }
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        int rank = (int) Math.pow(classes, random.nextDouble()) + syllables.size() * syllables.size();
        for (; rank > 0; rank /= syllables.size()) {
            word.append(syllables.get(rank % syllables.size()));
        }
        return word.toString();
    }

    private List<String> renamed(List<String> name) {
        List<String> other = new ArrayList<>(name);
        int at = random.nextInt(name.size());
        switch (random.nextInt(8)) {
            case 0 -> other.remove(at);
            case 1 -> other.add(at, word());
            case 2 -> other.set(at, word());
            case 3 -> other.set(at, name.get(at) + "l");
            default -> Collections.rotate(other, at);
        }
        return other;
    }

    private String entry(String ontology, int number, int parent, List<String> name) {
        String term = "<urn:" + ontology + ":" + number + "> <";
        return term + RDFS.label + "> \"" + String.join(" ", name) + "\" .\n"
                + (number == 0 ? "" : term + RDFS.subClassOf + "> <urn:" + ontology + ":" + parent + "> .\n")
                + (random.nextInt(3) > 0
                        ? ""
                        : term + SKOS.altLabel + "> \"" + String.join(" ", renamed(name)) + "\" .\n");
    }
}
