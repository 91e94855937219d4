package akin.spark;

import akin.api.Options;
import akin.api.Source;
import akin.core.WrongCallException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.ScalarFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A {@link SqlDefinition} over a broadcast ontology, in the form that Spark calls. */
record SqlFunction(SqlDefinition definition, Shared<?, Source> source, Settings settings)
        implements UnboundFunction, Serializable {
    private static final int MOST_OPTION_LISTS = 100;

    @Override
    public String name() {
        return definition.name();
    }

    @Override
    public String description() {
        return name() + " takes " + definition.arity() + (definition.takesSets() ? " set" : " term")
                + (definition.arity() == 1 ? "" : "s") + ", then any 'name=value' of "
                + String.join(", ", definition.options());
    }

    @Override
    public BoundFunction bind(StructType inputs) {
        if (inputs.size() < definition.arity()) {
            throw new UnsupportedOperationException(description());
        }
        DataType[] types = new DataType[inputs.size()];
        Arrays.setAll(
                types,
                i -> definition.takesSets()
                                && i < definition.arity()
                                && inputs.apply(i).dataType() instanceof ArrayType
                        ? DataTypes.createArrayType(DataTypes.StringType)
                        : DataTypes.StringType);
        return new Bound(this, types);
    }

    private Options options(List<String> written) {
        Map<String, String> texts = new HashMap<>();
        for (String option : written) {
            String[] parts = option.split("=", 2);
            if (parts.length < 2 || texts.put(parts[0].strip(), parts[1]) != null) {
                throw new WrongCallException("'" + option + "' is no option, or repeats one: " + description());
            }
        }
        Settings.requireKnown(texts.keySet(), definition.options(), "a call of " + name());
        return settings.with(texts).with(definition.fixed()).options();
    }

    /** One call in a query. Each task has its own copy, so only the driver ever waits for the lock. */
    private static final class Bound implements ScalarFunction<Object> {
        private final SqlFunction function;
        private final DataType[] types;
        private transient @Nullable Map<List<String>, SqlInputs> byOptions;

        Bound(SqlFunction function, DataType[] types) {
            this.function = function;
            this.types = types;
        }

        @Override
        public synchronized @Nullable Object produceResult(InternalRow row) {
            if (row.anyNull()) {
                return null;
            }
            List<String> options = new ArrayList<>();
            for (int i = function.definition.arity(); i < types.length; i++) {
                options.add(row.getString(i));
            }
            if (byOptions == null || byOptions.size() == MOST_OPTION_LISTS) {
                byOptions = new HashMap<>();
            }
            SqlInputs inputs = byOptions.computeIfAbsent(
                    options, written -> new SqlInputs(function.source.get(), function.options(written), types));
            return function.definition.body().apply(inputs.at(row));
        }

        @Override
        public DataType[] inputTypes() {
            return types.clone();
        }

        @Override
        public DataType resultType() {
            return function.definition.result();
        }

        @Override
        public String name() {
            return function.name();
        }

        @Override
        public String canonicalName() {
            return "akin." + function.source.id() + "." + name();
        }
    }
}
