package akin.spark;

import akin.api.Corpus;
import akin.api.EntityIris;
import akin.api.Options;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.api.Source;
import akin.core.Cancellation;
import akin.core.TopK;
import akin.loader.AnnotationColumns;
import akin.loader.Sheet;
import akin.loader.Table;
import akin.taxonomy.SetColumns;
import akin.taxonomy.SetRows;
import akin.taxonomy.TermSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/**
 * Compares sets of terms. The columns are cut into blocks, so that the kernel's arrays stay in the processor's cache.
 *
 * @param top how many hits to keep of each row; 0 for all that reach the least score
 * @param blockSize how many columns make a block
 */
record Entities(Settings settings, int top, int blockSize) implements Kind {
    /** Gathers each entity's annotations, from any number of rows. */
    JavaRDD<Item> items(InputTable table, int number) {
        AnnotationColumns columns = AnnotationColumns.of(
                new Sheet(table.header().stream().map(Table::columnName).toList(), List.of()));
        table.require(columns.entity(), "entity", "--id-column");
        table.require(columns.term(), "term", "--term-column");
        String path = table.path();
        JavaRDD<Table.Line> lines = table.explode(columns.term()).lines(columns.scored());
        return lines.mapPartitionsToPair(rows -> {
                    Corpus corpus = settings.options().corpus();
                    return Iter.map(rows, row -> {
                        columns.fault(row).ifPresent(fault -> {
                            throw InputTable.error(path, row, fault);
                        });
                        String id = row.cell(columns.entity());
                        Item item = new Item(number, EntityIris.of(id), id, columns.annotations(row, corpus));
                        return new Tuple2<>(item.iri(), item);
                    });
                })
                .reduceByKey(Entities::merge, table.partitions(lines))
                .values();
    }

    private static Item merge(Item a, Item b) {
        return new Item(
                a.table(),
                a.iri(),
                a.id().compareTo(b.id()) <= 0 ? a.id() : b.id(),
                Stream.concat(a.values().stream(), b.values().stream())
                        .distinct()
                        .toList());
    }

    @Override
    public StructType schema() {
        return StructType.fromDDL("a STRING, b STRING, score DOUBLE");
    }

    @Override
    public Survey survey(Iterator<Item> items, Source source) {
        SetSimilarity similarity = similarity(source);
        TermNames names = new TermNames(similarity.terms());
        Survey survey = new Survey();
        items.forEachRemaining(item -> {
            item.values().stream().distinct().forEach(name -> names.remark(name).ifPresent(survey::tally));
            TermSet set = names.set(item.values());
            survey.count(!set.isEmpty());
            if (similarity.lacksIc(set)) {
                survey.tally(similarity.whyNoScore(set, set));
            }
        });
        return survey;
    }

    @Override
    public Index index(List<Item> columns, Source source, Survey survey) {
        Similarity similarity = similarity(source).terms();
        TermNames names = new TermNames(similarity);
        List<SetColumns> blocks = new ArrayList<>();
        for (int first = 0; first < columns.size(); first += blockSize) {
            blocks.add(new SetColumns(
                    similarity.terms().hierarchy(),
                    columns.stream()
                            .skip(first)
                            .limit(blockSize)
                            .map(column -> names.set(column.values()))
                            .toList()));
        }
        return () -> new BlockSearch(similarity(source), columns, blocks);
    }

    private SetSimilarity similarity(Source source) {
        return new SetSimilarity(source, settings.options(), Cancellation.NEVER);
    }

    private final class BlockSearch implements Search {
        private final List<Item> columns;
        private final List<SetRows> blocks;
        private final TermNames names;
        private final double min;
        private final boolean symmetric;

        /** The row in hand, block by block. */
        private final double[][] scores;

        BlockSearch(SetSimilarity similarity, List<Item> columns, List<SetColumns> blocks) {
            Options options = similarity.terms().options();
            this.columns = columns;
            this.blocks = blocks.stream().map(similarity::against).toList();
            names = new TermNames(similarity.terms());
            min = options.min().orElse(Double.NEGATIVE_INFINITY);
            symmetric = options.combine().isSymmetric();
            scores = new double[blocks.size()][];
        }

        @Override
        public List<Row> hits(Item row, int own) {
            TermSet set = names.set(row.values());
            List<Integer> hits = new ArrayList<>();
            if (top == 0) {
                scan(set, symmetric ? own + 1 : 0, own, (column, score) -> hits.add(column));
            } else {
                TopK best = new TopK(top, column -> column);
                scan(set, 0, own, best::offer);
                hits.addAll(best.bestFirst());
            }
            return hits.stream()
                    .map(column -> RowFactory.create(
                            row.id(), columns.get(column).id(), scores[column / blockSize][column % blockSize]))
                    .toList();
        }

        private void scan(TermSet set, int fromColumn, int own, Cell sink) {
            for (int block = fromColumn / blockSize; block < scores.length; block++) {
                int first = block * blockSize;
                int from = Math.max(0, fromColumn - first);
                double[] ofBlock = blocks.get(block).score(set, from);
                scores[block] = ofBlock;
                for (int i = from; i < ofBlock.length; i++) {
                    if (ofBlock[i] >= min && first + i != own) {
                        sink.accept(first + i, ofBlock[i]);
                    }
                }
            }
        }
    }

    @FunctionalInterface
    private interface Cell {
        void accept(int column, double score);
    }
}
