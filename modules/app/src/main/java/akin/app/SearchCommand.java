package akin.app;

import akin.api.EntityIndex;
import akin.api.EntityIris;
import akin.api.Hit;
import akin.api.Match;
import akin.api.Members;
import akin.api.Options;
import akin.api.PValues;
import akin.api.Resolution;
import akin.api.SetResolver;
import akin.api.SetSimilarity;
import akin.core.Reporter;
import akin.core.WrongCallException;
import akin.loader.Input;
import akin.loader.Patients;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        description = "List the entities that are most like a set of terms, best first.",
        customSynopsis = "akin search [OPTIONS] TERM... | --patient FILE")
final class SearchCommand extends Subcommand {
    @Parameters(
            paramLabel = "TERM",
            arity = "0..*",
            description = "Each an IRI, an id, a code or a label. Or one entity, for those most like it.")
    private List<String> terms = new ArrayList<>();

    @Option(
            names = "--patient",
            paramLabel = "FILE",
            description = "A Phenopacket, a list of terms, or a cohort or entity/term table of several patients.")
    private @Nullable String patient;

    @Mixin
    private TopOption top;

    @Option(
            names = "--p-value",
            order = 13,
            description = "Add each hit's empirical p-value, from random sets of the same size.")
    private boolean withPValues;

    @Option(
            names = "--samples",
            paramLabel = "N",
            order = 14,
            description = "How many random sets; implies --p-value. Default: 10000.")
    private @Nullable String samples;

    @Option(names = "--seed", paramLabel = "N", order = 15, description = "Their seed; implies --p-value. Default: 1.")
    private @Nullable String seed;

    @Mixin
    private MeasureOptions.WithHits measureOptions;

    @Mixin
    private MeasureOptions.Combine combine;

    @Mixin
    private TermTable table;

    @Mixin
    private DataOptions data;

    @Override
    public void run() {
        if (terms.isEmpty() == (patient == null)) {
            throw new WrongCallException("give some terms, or --patient FILE");
        }
        Options options = combine.parse(measureOptions);
        Optional<PValues> pValues = Optional.of(PValues.parse(Optional.ofNullable(samples), Optional.ofNullable(seed)))
                .filter(unused -> withPValues || samples != null || seed != null);
        data.read(
                console(),
                options,
                source -> search(new SetSimilarity(source, options, source.cancellation()), pValues));
    }

    private void search(SetSimilarity similarity, Optional<PValues> pValues) {
        Sets sets = new Sets(similarity, console());
        Map<String, Members> queries = patient == null
                ? Map.of("", sets.arguments(terms))
                : read(console().input(patient), similarity, sets);
        if (similarity.resolver().entities().annotatedCount() == 0) {
            console().warn("no entity is annotated; give a GAF, HPOA or entity/term file with --data, or load one");
        }
        boolean several = queries.size() > 1;
        console()
                .print((several ? "patient\t" : "") + "entity\tscore\tlabel\t" + (pValues.isPresent() ? "p\t" : "")
                        + "matches\n");
        try (Reporter.Task task = console().beginPrinting("Searching", queries.size())) {
            queries.forEach((id, query) -> {
                sets.checkIc(query.set());
                printHits(several ? List.of(Cells.text(id)) : List.of(), query, similarity, pValues);
                task.advance(1);
            });
        }
    }

    private Map<String, Members> read(Input input, SetSimilarity similarity, Sets sets) {
        SetResolver resolver = similarity.resolver();
        Patients file = Patients.read(input, console());
        Map<String, Members> queries = new LinkedHashMap<>();
        if (file instanceof Patients.Annotated annotated) {
            annotated.terms().forEach((iri, names) -> {
                String id = EntityIris.id(iri);
                List<String> stated = names.stream()
                        .map(similarity.terms().resolver()::ofAnnotation)
                        .toList();
                queries.put(id, sets.reported(input.name() + ", " + id, resolver.ofTerms(stated)));
            });
        } else {
            List<String> iris = new TermList(table, new Terms(similarity.terms(), console()), console())
                    .read(input, ((Patients.Listed) file).lines()).stream()
                            .flatMap(item -> item.term() instanceof Resolution.Found found
                                    ? Stream.of(found.iri())
                                    : Stream.empty())
                            .toList();
            queries.put("", sets.reported(input.name(), resolver.ofTerms(iris)));
        }
        return queries;
    }

    private void printHits(List<String> start, Members query, SetSimilarity similarity, Optional<PValues> pValues) {
        EntityIndex entities = similarity.resolver().entities();
        List<Hit> hits = similarity.search(query.set(), top.count());
        List<Members> found = hits.stream()
                .map(hit -> similarity.resolver().of(entities.entity(hit.iri()).orElseThrow()))
                .toList();
        Optional<double[]> p = pValues.map(sampling -> sampling.of(
                similarity, query.set(), found.stream().map(Members::set).toList()));
        for (int i = 0; i < hits.size(); i++) {
            String iri = hits.get(i).iri();
            List<String> cells = new ArrayList<>(start);
            cells.add(Cells.text(EntityIris.id(iri)));
            cells.add(Cells.number(hits.get(i).score()));
            cells.add(Cells.text(entities.label(iri).orElse("")));
            if (p.isPresent()) {
                cells.add(Cells.number(p.get()[i]));
            }
            cells.add(Cells.text(similarity.bestMatches(query, found.get(i)).stream()
                    .map(Match::describe)
                    .collect(Collectors.joining("; "))));
            console().printRow(cells.toArray(String[]::new));
        }
    }
}
