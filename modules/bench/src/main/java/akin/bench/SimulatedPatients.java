package akin.bench;

import akin.api.Entity;
import akin.api.SetSimilarity;
import akin.taxonomy.Hierarchy;
import akin.taxonomy.TermSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How often a search finds the disease that a noisy patient was drawn from. */
final class SimulatedPatients {
    private static final int OWN_TERMS = 5;
    private static final int VAGUE_TERMS = 2;
    private static final int UNRELATED_TERMS = 2;
    private static final int TOP = 10;

    /** A score this near the disease's ties with it. */
    private static final double TIE = 1e-12;

    private record Patient(int disease, TermSet terms) {}

    private final SetsReport.Settings settings;
    private final Hierarchy hierarchy;
    private final List<Entity> diseases;
    private final int[] termsInUse;
    private final List<Patient> patients;

    SimulatedPatients(SetsReport.Settings settings, int count, long seed) {
        this.settings = settings;
        SetSimilarity similarity = settings.open("ic=seco");
        hierarchy = similarity.terms().terms().hierarchy();
        diseases = similarity.resolver().entities().all();
        termsInUse = TermSet.of(diseases.stream().flatMapToInt(disease -> disease.terms().stream())).stream()
                .toArray();
        int[] eligible = IntStream.range(0, diseases.size())
                .filter(disease -> diseases.get(disease).terms().size() >= OWN_TERMS)
                .toArray();
        Random random = new Random(seed);
        patients = Stream.generate(() -> draw(eligible[random.nextInt(eligible.length)], random))
                .limit(count)
                .toList();
    }

    /** A vaguer term is a parent. An unrelated one annotates some disease, and lies neither above nor below this one's. */
    private Patient draw(int disease, Random random) {
        TermSet own = diseases.get(disease).terms();
        List<Integer> terms = new ArrayList<>(own.stream().boxed().toList());
        Collections.shuffle(terms, random);
        terms.subList(OWN_TERMS, terms.size()).clear();
        for (int i = 0; i < VAGUE_TERMS; i++) {
            int[] parents = hierarchy.parents(terms.get(i));
            terms.set(i, parents.length == 0 ? terms.get(i) : parents[random.nextInt(parents.length)]);
        }
        random.ints(termsInUse.length * 10L, 0, termsInUse.length)
                .map(place -> termsInUse[place])
                .filter(term -> own.stream()
                        .noneMatch(its -> hierarchy.isAtOrBelow(term, its) || hierarchy.isAtOrBelow(its, term)))
                .distinct()
                .limit(UNRELATED_TERMS)
                .forEach(terms::add);
        return new Patient(disease, TermSet.of(terms.stream().mapToInt(Integer::intValue)));
    }

    String report() {
        List<String> combines = List.of("oneWay", "bma", "bmaPooled", "bmm");
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT,
                "%,d patients, %,d diseases. Percent first / in the top ten.%n%n| | `%s` |%n|---|---|---|---|---|%n",
                patients.size(),
                diseases.size(),
                String.join("` | `", combines)));
        Stream<String> withIc = Stream.of("resnik", "lin", "phenodigm")
                .flatMap(measure -> Stream.of("corpus", "seco").map(ic -> "measure=" + measure + " ic=" + ic));
        Stream.concat(withIc, Stream.of("measure=jaccard", "measure=wang")).forEach(setting -> {
            table.append("| `").append(setting).append("` |");
            combines.forEach(combine -> table.append(" " + rates(setting + " combine=" + combine) + " |"));
            table.append('\n');
        });
        for (String setting : List.of("combine=simGIC ic=corpus", "combine=simGIC ic=seco", "combine=simUI")) {
            table.append("\n`" + setting + "`: " + rates(setting));
        }
        return table.append('\n').toString();
    }

    private String rates(String setting) {
        SetSimilarity similarity = settings.open(setting);
        long[] ranks = patients.stream()
                .mapToLong(patient -> {
                    double[] scores = similarity.scoreAll(patient.terms());
                    return Arrays.stream(scores)
                            .filter(score -> score >= scores[patient.disease()] - TIE)
                            .count();
                })
                .toArray();
        return String.format(Locale.ROOT, "%.1f / %.1f", percent(ranks, 1), percent(ranks, TOP));
    }

    /** A disease with no score has the rank 0, and is not found. */
    private static double percent(long[] ranks, int worst) {
        return 100.0
                * Arrays.stream(ranks)
                        .filter(rank -> rank >= 1 && rank <= worst)
                        .count()
                / ranks.length;
    }
}
