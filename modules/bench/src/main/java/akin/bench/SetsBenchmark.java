package akin.bench;

import akin.api.Entity;
import akin.api.Hit;
import akin.api.SetSimilarity;
import akin.bench.Workspace.Term;
import akin.taxonomy.TermSet;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openrdf.model.URI;
import slib.utils.ex.SLIB_Exception;

/** Best-match averages of fresh random sets of ten terms, on one thread, by Akin and by SML. */
public final class SetsBenchmark {
    private static final int SET_SIZE = 10;
    private static final int SETS = 1 << 16;
    private static final int HITS = 10;

    private SetsBenchmark() {}

    /** With Seco's IC and is_a alone. A first search builds all that it will need of the store. */
    static SetSimilarity akin(Workspace workspace, String measure) {
        return SetsReport.read(workspace.store(), settings -> {
            SetSimilarity similarity = settings.open("relations=is_a measure=" + measure);
            similarity.search(TermSet.EMPTY, 1);
            return similarity;
        });
    }

    static List<TermSet> draw(Workspace workspace, int count) throws IOException {
        List<Term> terms = workspace.draw(count * SET_SIZE, 3);
        return IntStream.range(0, count)
                .mapToObj(set -> TermSet.of(terms.subList(set * SET_SIZE, (set + 1) * SET_SIZE).stream()
                        .mapToInt(Term::number)))
                .toList();
    }

    /** Each entity's terms in the one taxonomy that SML has, for those with any. */
    static List<TermSet> entities(Workspace workspace, SetSimilarity akin) throws IOException {
        TermSet known = TermSet.of(workspace.terms().stream().mapToInt(Term::number));
        return akin.resolver().entities().all().stream()
                .map(Entity::terms)
                .map(terms -> TermSet.of(terms.stream().filter(known::contains)))
                .filter(terms -> !terms.isEmpty())
                .toList();
    }

    /** Akin's side. */
    @State(Scope.Benchmark)
    public static class ByAkin {
        @Param("lin")
        private String measure;

        private SetSimilarity similarity;
        private List<TermSet> sets;
        private int next;

        @Setup
        public void load() throws IOException {
            similarity = akin(Workspace.current(), measure);
            sets = draw(Workspace.current(), SETS);
        }

        @Benchmark
        public double compare() {
            next = (next + 2) % SETS;
            return similarity.score(sets.get(next), sets.get(next + 1));
        }

        @Benchmark
        public List<Hit> search() {
            next = (next + 1) % SETS;
            return similarity.search(sets.get(next), HITS);
        }
    }

    /** SML's side. Its search is a loop over the entities. */
    @State(Scope.Benchmark)
    public static class BySml {
        @Param("lin")
        private String measure;

        private Sml sml;
        private List<Set<URI>> sets;
        private List<Set<URI>> entities;
        private int next;

        @Setup
        public void load() throws IOException, SLIB_Exception {
            Workspace workspace = Workspace.current();
            sml = new Sml(workspace.smlOntology(), measure);
            sets = draw(workspace, SETS).stream().map(sml::terms).toList();
            entities = entities(workspace, akin(workspace, measure)).stream()
                    .map(sml::terms)
                    .toList();
        }

        @Benchmark
        public double compare() throws SLIB_Exception {
            next = (next + 2) % SETS;
            return sml.score(sets.get(next), sets.get(next + 1));
        }

        @Benchmark
        public double search() throws SLIB_Exception {
            next = (next + 1) % SETS;
            double best = 0;
            for (Set<URI> entity : entities) {
                best = Math.max(best, sml.score(sets.get(next), entity));
            }
            return best;
        }
    }
}
