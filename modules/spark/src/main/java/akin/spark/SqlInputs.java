package akin.spark;

import akin.api.Members;
import akin.api.Options;
import akin.api.Resolution;
import akin.api.SetSimilarity;
import akin.api.Similarity;
import akin.api.Source;
import akin.core.Cancellation;
import akin.core.Lazy;
import akin.taxonomy.TermSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;

/** The inputs of one call after another, as terms or sets, with the measure that their options chose. It serves one thread. */
final class SqlInputs {
    private static final int MOST_KEPT = 20_000;

    private final Lazy<SetSimilarity> sets;
    private final Similarity terms;
    private final TermNames names;
    private final DataType[] types;
    private final Map<String, TermSet> namedSets = new HashMap<>();
    private InternalRow row = InternalRow.empty();

    SqlInputs(Source source, Options options, DataType[] types) {
        this.types = types;
        sets = new Lazy<>(cancellation -> new SetSimilarity(source, options, cancellation));
        terms = new Similarity(source, options, Cancellation.NEVER);
        names = new TermNames(terms);
    }

    SqlInputs at(InternalRow next) {
        row = next;
        return this;
    }

    Similarity terms() {
        return terms;
    }

    SetSimilarity sets() {
        return sets.get(Cancellation.NEVER);
    }

    Resolution resolution(int input) {
        return names.resolve(row.getString(input));
    }

    int term(int input) {
        return resolution(input).term();
    }

    Members members(int input) {
        return types[input] instanceof ArrayType
                ? sets().resolver().ofTerms(list(input))
                : sets().resolver().resolve(row.getString(input));
    }

    /** The set of {@link #members}, without looking up the same names again and again. */
    TermSet set(int input) {
        if (types[input] instanceof ArrayType) {
            List<String> list = list(input);
            return list.stream().anyMatch(name -> names.resolve(name) instanceof Resolution.Ambiguous)
                    ? TermSet.EMPTY
                    : names.set(list);
        }
        if (namedSets.size() == MOST_KEPT) {
            namedSets.clear();
        }
        return namedSets.computeIfAbsent(
                row.getString(input), unused -> members(input).set());
    }

    private List<String> list(int input) {
        ArrayData array = row.getArray(input);
        List<String> list = new ArrayList<>(array.numElements());
        for (int i = 0; i < array.numElements(); i++) {
            if (!array.isNullAt(i)) {
                list.add(array.getUTF8String(i).toString());
            }
        }
        return list;
    }
}
