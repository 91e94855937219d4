package akin.spark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;

/** A seeded ontology and cohorts, in a folder. */
record Samples(Path folder) {
    private static final int TERMS = 300;

    /** Two taxonomies with several parents to a term, part_of links, labels, and one obsolete term. */
    Path ontology() {
        Random random = new Random(1);
        StringBuilder obo = new StringBuilder("format-version: 1.2\nontology: t\n");
        for (int term = 0; term < TERMS; term++) {
            obo.append("\n[Term]\nid: %s\nname: term %d\nnamespace: side%d\n".formatted(id(term), term, term % 2));
            for (int link = 0; link < 3 && term > 1; link++) {
                if (link == 0 || random.nextInt(4) == 0) {
                    obo.append(link < 2 ? "is_a: " : "relationship: part_of ")
                            .append(id(2 * random.nextInt(term / 2) + term % 2))
                            .append('\n');
                }
            }
        }
        obo.append("\n[Term]\nid: TT:0009998\nis_obsolete: true\nreplaced_by: ")
                .append(id(7))
                .append('\n');
        return write("t.obo", obo.toString());
    }

    /** Every tenth patient has the same one term, so that ties must be broken. */
    Path cohort(String prefix, int size) {
        Random random = new Random(size);
        StringBuilder table = new StringBuilder("entity,term,qualifier,evidence\n");
        for (int patient = 0; patient < size; patient++) {
            for (int count = patient % 10 == 0 ? 0 : random.nextInt(8); count >= 0; count--) {
                table.append("%s%d,%s,%s,%s\n"
                        .formatted(
                                prefix,
                                patient,
                                id(patient % 10 == 0 ? 50 : random.nextInt(TERMS)),
                                count == 3 ? "NOT" : "",
                                List.of("", "IEA", "ND", "IDA", "IEA|IDA").get(count % 5)));
            }
        }
        table.append(
                "%1$s1,TT:0009998\n%1$s2,TT:0009999\n%1$s3,term 12\n%1$s4,TT:0000020 TT:0000021\n%1$sNone,TT:0009999\n%1$sé,TT:0000030\n"
                        .formatted(prefix));
        return write(prefix + size + ".csv", table.toString());
    }

    Path records(String prefix, int size) {
        Random random = new Random(size);
        StringBuilder table = new StringBuilder("record,Diagnosis,age,ward\nweight,0.6,,0.1\n");
        for (int record = 0; record < size; record++) {
            table.append("%s%d,%s,%s,w%d\n"
                    .formatted(
                            prefix,
                            record,
                            random.ints(1 + random.nextInt(3), 0, 12)
                                    .mapToObj(term -> term % 4 == 0
                                            ? "http://purl.obolibrary.org/obo/" + id(term).replace(':', '_')
                                            : id(term))
                                    .collect(Collectors.joining("|")),
                            record % 7 == 3 ? "NA" : 20 + random.nextInt(9),
                            random.nextInt(3)));
        }
        return write(prefix + ".csv", table.toString());
    }

    Path write(String name, String text) {
        return Uncheck.get(() -> Files.writeString(folder.resolve(name), text));
    }

    static String id(int term) {
        return "TT:%07d".formatted(term);
    }
}
