package akin.spark;

import akin.api.Source;
import akin.api.records.PartialLabels;
import akin.api.records.PlainNames;
import akin.api.records.RecordOptions;
import akin.core.Cancellation;
import akin.core.Reporter;
import akin.loader.RecordLayout;
import akin.records.Edge;
import akin.records.Label;
import akin.records.PartialMatch;
import akin.records.Ranking;
import akin.records.RecordList;
import akin.records.RecordScorer;
import akin.records.Vertex;
import akin.records.Vertices;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;

/**
 * Compares weighted records.
 *
 * @param top how many hits to keep of each row; 0 for all that reach the least similarity
 * @param tables those that the items come from, by their numbers
 */
record Records(Settings settings, int top, List<RecordTable> tables) implements Kind {
    @Override
    public StructType schema() {
        return StructType.fromDDL("a STRING, b STRING, " + (top == 0 ? "" : "rank INT, ")
                + "structure DOUBLE, weight DOUBLE, similarity DOUBLE");
    }

    @Override
    public Survey survey(Iterator<Item> items, Source source) {
        Survey survey = new Survey();
        PartialMatch partial = partialMatch(source, survey, survey::note);
        boolean byRange = settings.ofRecords().numbersByRange();
        items.forEachRemaining(item -> {
            survey.count(true);
            for (Edge edge : vertex(item, new Vertices()).edges()) {
                Label value = edge.target().label();
                if (!Double.isNaN(value.position())) {
                    survey.include(edge.predicate(), value);
                    if (byRange) {
                        // It warns of a number that is also a code.
                        partial.score(edge.predicate(), value, value);
                    }
                } else if (value.kind() == Label.Kind.TEXT) {
                    RecordLayout.doubt(value.text())
                            .ifPresent(doubt -> survey.note(
                                    "a cell in the column " + PlainNames.show(edge.predicate()) + " " + doubt));
                }
                // Asking makes it look the value up, and warn of a code that it can't use.
                partial.appliesTo(value);
            }
        });
        return survey;
    }

    @Override
    public Index index(List<Item> columns, Source source, Survey survey) {
        Vertices vertices = new Vertices();
        RecordList list = new RecordList(
                columns.stream().map(item -> vertex(item, vertices)).toList());
        RecordOptions options = settings.ofRecords();
        double min = settings.options().min().orElse(0);
        return () -> {
            // The survey has given the warnings already.
            RecordScorer scorer = new RecordScorer(
                    options.parameters(), partialMatch(source, survey, warning -> {}), Cancellation.NEVER);
            return (row, own) -> {
                Vertex query = own == ELSEWHERE
                        ? vertex(row, new Vertices())
                        : list.records().get(own);
                return rows(
                        row,
                        columns,
                        top == 0
                                ? list.reaching(scorer, query, own, min)
                                : Ranking.nearest(scorer, query, own, list, top, options.threshold(), min));
            };
        };
    }

    private List<Row> rows(Item row, List<Item> columns, List<Ranking.Hit> hits) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < hits.size(); i++) {
            Ranking.Hit hit = hits.get(i);
            String other = columns.get(hit.record()).id();
            double similarity = hit.structure() * hit.weight();
            rows.add(
                    top == 0
                            ? RowFactory.create(row.id(), other, hit.structure(), hit.weight(), similarity)
                            : RowFactory.create(row.id(), other, i + 1, hit.structure(), hit.weight(), similarity));
        }
        return rows;
    }

    private Vertex vertex(Item item, Vertices vertices) {
        return tables.get(item.table()).record(item, vertices);
    }

    private PartialMatch partialMatch(Source source, Survey ranges, Reporter reporter) {
        return PartialLabels.of(source, settings.ofRecords(), ranges::range, reporter, Cancellation.NEVER);
    }
}
