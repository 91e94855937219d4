package akin.bench;

import akin.api.Option;
import akin.api.Options;
import akin.api.Similarity;
import akin.api.TermIndex;
import akin.core.Cancellation;
import akin.jena.GraphSource;
import akin.loader.Store;
import akin.taxonomy.Taxonomy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.sys.TDBInternal;

/**
 * The files that every benchmark starts from. Akin gets a store of the whole ontology. SML gets only the is_a links of
 * its largest taxonomy, which in GO is the process terms, and all pairs are drawn from those.
 *
 * @param folder holds the files
 */
record Workspace(Path folder) {
    static final String PROPERTY = "akin.bench.workspace";
    static final int MATRIX_TERMS = 2_000;

    /** The workspace of a JMH benchmark. */
    static Workspace current() {
        return new Workspace(Path.of(System.getProperty(PROPERTY)));
    }

    /** What a report does in a workspace. */
    @FunctionalInterface
    interface Work {
        void in(Workspace workspace) throws Exception;
    }

    static void temporary(Work work) throws Exception {
        Path folder = Files.createTempDirectory("akin-bench");
        try {
            work.in(new Workspace(folder));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Returns the file's path. */
    String write(String name, List<String> lines) throws IOException {
        return Files.write(folder.resolve(name), lines).toString();
    }

    Path store() {
        return folder.resolve("store");
    }

    Path smlOntology() {
        return folder.resolve("largest.obo");
    }

    private Path termList() {
        return folder.resolve("largest.txt");
    }

    /** Writes the other files from the store, and returns the largest taxonomy's root, unless that is virtual. */
    String prepare() throws IOException {
        TermIndex terms = akin("lin").terms();
        Taxonomy largest = Collections.max(terms.hierarchy().taxonomies(), Comparator.comparingInt(Taxonomy::size));
        StringBuilder obo = new StringBuilder("format-version: 1.2\n");
        for (int term = largest.root(); term < largest.end(); term++) {
            obo.append("\n[Term]\nid: T:").append(term).append('\n');
            for (int parent : terms.hierarchy().parents(term)) {
                obo.append("is_a: T:").append(parent).append('\n');
            }
        }
        Files.writeString(smlOntology(), obo);
        Files.write(
                termList(),
                IntStream.range(largest.root(), largest.end())
                        .mapToObj(term -> terms.iri(term).map(iri -> term + " " + iri))
                        .flatMap(Optional::stream)
                        .toList());
        return terms.iri(largest.root()).orElse("");
    }

    /**
     * A term of the largest taxonomy.
     *
     * @param number Akin's number for it, which is also its id in SML's file
     */
    record Term(int number, String iri) {}

    /** All terms of the largest taxonomy, in a fixed random order. */
    List<Term> terms() throws IOException {
        List<Term> terms = new ArrayList<>();
        for (String line : Files.readAllLines(termList())) {
            int space = line.indexOf(' ');
            terms.add(new Term(Integer.parseInt(line.substring(0, space)), line.substring(space + 1)));
        }
        Collections.shuffle(terms, new Random(1));
        return terms;
    }

    /** A random sequence of terms, which pairs are read from. */
    List<Term> draw(int count, long seed) throws IOException {
        List<Term> terms = terms();
        return new Random(seed)
                .ints(count, 0, terms.size())
                .mapToObj(terms::get)
                .toList();
    }

    /** With Seco's IC and is_a alone. The store is closed again, so that other processes can open it. */
    Similarity akin(String measure) {
        DatasetGraph store = Store.open(store());
        Options options = Options.parse(Map.of(Option.MEASURE, measure, Option.RELATIONS, "is_a"));
        Similarity similarity = Txn.calculateRead(
                store, () -> new Similarity(GraphSource.of(store, store.getUnionGraph()), options, Cancellation.NEVER));
        TDBInternal.expel(store);
        return similarity;
    }
}
