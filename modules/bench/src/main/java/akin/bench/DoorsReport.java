package akin.bench;

import akin.api.Entity;
import akin.api.Members.Member;
import akin.api.Option;
import akin.api.Options;
import akin.api.Reduction;
import akin.api.Resolution;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.api.ranking.Ranker;
import akin.api.ranking.Scope;
import akin.api.records.RecordOptions;
import akin.bench.Doors.Work;
import akin.core.Cancellation;
import akin.core.Linkage;
import akin.jena.GraphMatcher;
import akin.jena.GraphRecords;
import akin.jena.GraphSource;
import akin.jena.RankGraphs;
import akin.ranking.mapping.MatchSettings;
import akin.taxonomy.SetMeasure;
import akin.taxonomy.TermMeasure;
import akin.taxonomy.TermSet;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.jena.graph.NodeFactory;

/** Times each feature through each interface, on a store of the bundled ontologies. */
public final class DoorsReport {
    private static final String EXAMPLES = "https://example.org/akin/";
    private static final String PATIENT = EXAMPLES + "mental-health/query";
    private static final String COURSE = EXAMPLES + "university-1#ProgrammingCourse";
    private static final String MODEL = EXAMPLES + "university-model";

    private final Timing timing;
    private final Workspace workspace;
    private final List<Work> works = new ArrayList<>();

    DoorsReport(Timing timing) {
        this.timing = timing;
        workspace = timing.workspace();
    }

    public static void main(String[] arguments) throws Exception {
        Workspace.temporary(workspace -> new DoorsReport(new Timing(workspace, 3, 0))
                .print(bundled(), List.of(TermMeasure.values()), List.of(SetMeasure.values()), System.out));
    }

    static List<String> bundled() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("akin.root"), "ontologies"))) {
            return files.map(Path::toString)
                    .filter(name -> name.matches(".*\\.(ttl|trig|ofn|omn)(\\.gz)?"))
                    .sorted()
                    .toList();
        }
    }

    /** @param files the bundled examples, and some that annotate entities */
    void print(List<String> files, List<TermMeasure> termMeasures, List<SetMeasure> setMeasures, PrintStream out)
            throws IOException, InterruptedException {
        Stream<String> load =
                Stream.of("load", "--merge", "--store", workspace.store().toString());
        timing.once().akin("", Stream.concat(load, files.stream()).toArray(String[]::new));
        workspace.prepare();
        addTerms(
                termMeasures,
                workspace.terms().stream().limit(500).map(Workspace.Term::iri).toList());
        addSets(
                setMeasures,
                SetsReport.read(
                        workspace.store(),
                        settings -> settings.open("measure=lin").resolver().entities().all().stream()
                                .limit(100)
                                .map(Entity::iri)
                                .toList()));
        addRecordsAndRanking();
        new Doors(timing, out).print(works);
    }

    private void addTerms(List<TermMeasure> measures, List<String> terms) throws IOException {
        String list = workspace.write("terms", terms);
        for (TermMeasure measure : measures) {
            add(
                    "`" + measure.key() + "`, 500 by 500 terms",
                    source -> {
                        Similarity similarity =
                                new Similarity(source, Options.DEFAULT.with(measure), Cancellation.NEVER);
                        int[] numbers = terms.stream()
                                .mapToInt(similarity.terms()::term)
                                .toArray();
                        double sum = 0;
                        for (int a : numbers) {
                            for (int b : numbers) {
                                sum += similarity.score(a, b);
                            }
                        }
                        return sum;
                    },
                    values("a", terms) + values("b", terms) + "BIND(taxo:" + measure.key() + "(?a, ?b) AS ?score)",
                    "matrix",
                    "--terms",
                    list,
                    "--against",
                    list,
                    "--format",
                    "long",
                    "--measure",
                    measure.key());
        }
        String term = terms.get(0);
        add(
                "The 10 nearest terms",
                source -> {
                    Similarity similarity = new Similarity(source, Options.DEFAULT, Cancellation.NEVER);
                    return similarity.nearest(similarity.terms().term(term), 10).size();
                },
                "(?hit ?score) taxo:nearest (<" + term + "> 10)",
                "nearest",
                term);
        add(
                "Reducing 500 terms",
                source -> {
                    Similarity similarity = new Similarity(source, Options.DEFAULT, Cancellation.NEVER);
                    List<Member> members = terms.stream()
                            .map(iri -> new Member(similarity.terms().term(iri), iri))
                            .toList();
                    return Reduction.of(similarity, members, Linkage.COMPLETE, 0.7, member -> Double.NaN)
                            .size();
                },
                "(?term ?representative) taxo:reduce ('" + String.join(" ", terms) + "' 0.7)",
                "reduce",
                list);
    }

    private void addSets(List<SetMeasure> measures, List<String> genes) throws IOException {
        String list = workspace.write("genes", genes);
        for (SetMeasure measure : measures) {
            add(
                    "`" + measure.key() + "`, 100 by 100 genes",
                    source -> {
                        SetSimilarity similarity = new SetSimilarity(
                                source, Options.parse(Map.of(Option.COMBINE, measure.key())), Cancellation.NEVER);
                        List<TermSet> sets = genes.stream()
                                .map(gene -> similarity.resolver().resolve(gene).set())
                                .toList();
                        return sets.stream()
                                .flatMapToDouble(x -> sets.stream().mapToDouble(y -> similarity.score(x, y)))
                                .sum();
                    },
                    values("a", genes) + values("b", genes) + "BIND(taxo:compare(?a, ?b, 'combine=" + measure.key()
                            + "') AS ?score)",
                    "matrix",
                    "--entities",
                    list,
                    "--against",
                    list,
                    "--format",
                    "long",
                    "--combine",
                    measure.key());
        }
        String gene = genes.get(0);
        add(
                "Searching 463 genes",
                source -> {
                    SetSimilarity similarity = new SetSimilarity(source, Options.DEFAULT, Cancellation.NEVER);
                    return similarity
                            .search(similarity.resolver().resolve(gene).set(), 10)
                            .size();
                },
                "(?hit ?score) taxo:search (<" + gene + "> 10)",
                "search",
                gene);
    }

    /** On the small examples. The other reports have the large inputs. */
    private void addRecordsAndRanking() {
        String type = EXAMPLES + "mental-health/MentalHealthEMR";
        String school = EXAMPLES + "school-physics";
        String college = EXAMPLES + "college-physics";
        add(
                "The nearest records",
                source -> records(source)
                        .nearest(NodeFactory.createURI(PATIENT), 10)
                        .size(),
                "(?hit ?rank ?structure ?weight) wsim:nearest (<" + PATIENT + "> 10)",
                "records",
                "nearest",
                PATIENT);
        add(
                "Clustering records",
                source -> records(source)
                        .cluster(NodeFactory.createURI(type), 0.6)
                        .size(),
                "(?record ?cluster) wsim:cluster (<" + type + "> 0.6)",
                "records",
                "cluster",
                type,
                "--min",
                "0.6");
        add(
                "The nearest by a ranking model",
                source -> {
                    RankGraphs graphs = new RankGraphs(source);
                    Ranker ranker = new Ranker(graphs, graphs.model(MODEL), Scope.Choice.ALL);
                    Resolution course = ranker.scope().similarity().resolver().resolve(COURSE);
                    return ranker.nearest(course, Ranker.Among.SAME_ONTOLOGY, 5, Double.POSITIVE_INFINITY)
                            .size();
                },
                "(?hit ?gap) krank:nearest (<" + COURSE + "> <" + MODEL + "> 5)",
                "rank",
                "nearest",
                "--model",
                MODEL,
                COURSE);
        add(
                "Mapping the physics ontologies",
                source -> new GraphMatcher(source, MatchSettings.DEFAULT, List.of(), List.of())
                        .matches(GraphMatcher.require(source, school), GraphMatcher.require(source, college))
                        .kept()
                        .size(),
                "GRAPH <" + school + "> { ?term a ?type } (?hit ?confidence) krank:match (?term <" + college + "> 1)",
                "map",
                school,
                college);
    }

    private void add(String name, ToDoubleFunction<GraphSource> java, String pattern, String... command) {
        works.add(new Work(name, java, pattern, List.of(command)));
    }

    private static GraphRecords records(GraphSource source) {
        return new GraphRecords(source, RecordOptions.parse(Map.of()), warning -> {});
    }

    private static String values(String variable, List<String> iris) {
        return iris.stream().collect(Collectors.joining("> <", "VALUES ?" + variable + " { <", "> } "));
    }
}
