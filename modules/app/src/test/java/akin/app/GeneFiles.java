package akin.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.io.TempDir;

/** Eight terms in OBO and eight genes in GAF, which a test may add to. With {@code ic=corpus}, lin(C, D) is 0.4. */
abstract class GeneFiles {
    @TempDir
    Path folder;

    String obo = "format-version: 1.2\nontology: t\ndefault-namespace: one\n" + term("R", "") + term("A", "is_a: T:R")
            + term("B", "is_a: T:R") + term("C", "is_a: T:A") + term("D", "is_a: T:A") + term("E", "is_a: T:B")
            + term("U", "is_a: T:C") + term("V", "is_a: T:C");

    String gaf = "!gaf-version: 2.2\n"
            + Stream.of("g1 C IDA", "g2 D IDA", "g3 D IEA", "g4 A IEA", "g5 E IDA", "g6 E IDA", "g7 B IEA", "g8 B IEA")
                    .map(row -> row.split(" "))
                    .map(row -> annotation(row[0], "involved_in", row[1], "PMID:1", row[2]))
                    .collect(Collectors.joining());

    static String term(String name, String lines) {
        return "\n[Term]\nid: T:" + name + "\nname: " + name + "\n" + lines + "\n";
    }

    static String annotation(String gene, String qualifier, String term, String reference, String evidence) {
        return "DB\t%s\t%S\t%s\tT:%s\t%s\t%s\t\tP\t\t\tprotein\ttaxon:1\t20200101\tDB\n"
                .formatted(gene, gene, qualifier, term, reference, evidence);
    }

    String file(String name, String text) {
        return Uncheck.get(() -> Files.writeString(folder.resolve(name), text)).toString();
    }

    /** Runs a command with {@code --ic corpus}. In it, a space ends an argument, and a + stands for a space within one. */
    Run akin(String command, String input) {
        return Run.withInput(
                input,
                Stream.concat(
                                Arrays.stream(command.split(" ")).map(word -> word.replace('+', ' ')),
                                Stream.of("--ic", "corpus", "--data", file("t.gaf", gaf), "--data", file("t.obo", obo)))
                        .toArray(String[]::new));
    }

    /** The last cell of the output, or NaN if that is empty. */
    double score(String command) {
        String cell = akin(command, "").out().replaceAll("(?s).*\t", "").strip();
        return cell.isEmpty() ? Double.NaN : Double.parseDouble(cell);
    }
}
