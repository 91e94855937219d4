package akin.spark;

import akin.api.Option;
import akin.api.Options;
import akin.api.Resolution;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * One SQL function.
 *
 * @param arity how many inputs come before the options
 * @param takesSets whether those are sets, and not terms
 * @param fixed the options that its name stands for
 */
record SqlDefinition(String name, int arity, boolean takesSets, Map<String, String> fixed, DataType result, Body body)
        implements Serializable {
    /** Gives null where there is no value. No input is null. */
    @FunctionalInterface
    interface Body extends Serializable {
        @Nullable
        Object apply(SqlInputs inputs);
    }

    static List<SqlDefinition> all() {
        List<SqlDefinition> all = new ArrayList<>();
        for (String measure : Options.measureKeys()) {
            all.add(new SqlDefinition(
                    measure,
                    2,
                    false,
                    Map.of(Option.MEASURE.key(), measure),
                    DataTypes.DoubleType,
                    in -> number(in.terms().score(in.term(0), in.term(1)))));
        }
        all.add(ofTerms("ic", 1, DataTypes.DoubleType, in -> number(in.terms().ic(in.term(0)))));
        all.add(ofTerms(
                "depth",
                1,
                DataTypes.IntegerType,
                in -> boxed(in.terms().depth(in.term(0))).orElse(null)));
        all.add(ofTerms(
                "term",
                1,
                DataTypes.StringType,
                in -> in.resolution(0) instanceof Resolution.Found found ? UTF8String.fromString(found.iri()) : null));
        all.add(ofTerms(
                "commonAncestor",
                2,
                DataTypes.StringType,
                in -> boxed(in.terms().commonAncestor(in.term(0), in.term(1)))
                        .flatMap(in.terms().terms()::iri)
                        .map(UTF8String::fromString)
                        .orElse(null)));
        all.add(new SqlDefinition(
                "compare",
                2,
                true,
                Map.of(),
                DataTypes.DoubleType,
                in -> number(in.sets().score(in.set(0), in.set(1)))));
        all.add(new SqlDefinition(
                "remarks",
                1,
                true,
                Map.of(),
                DataTypes.StringType,
                in -> UTF8String.fromString(
                        StringUtils.stripToNull(String.join("; ", in.members(0).remarks())))));
        return all;
    }

    /** The options that a call may give. The others decide what is broadcast. */
    List<String> options() {
        return (takesSets
                        ? Stream.of(Option.MEASURE, Option.COMBINE, Option.IC, Option.UNDER)
                        : Stream.of(Option.IC, Option.ALPHA, Option.BETA))
                .map(Option::key)
                .toList();
    }

    private static SqlDefinition ofTerms(String name, int arity, DataType result, Body body) {
        return new SqlDefinition(name, arity, false, Map.of(), result, body);
    }

    private static @Nullable Double number(double value) {
        return Double.isNaN(value) ? null : value;
    }

    private static Optional<Integer> boxed(OptionalInt number) {
        return number.stream().boxed().findFirst();
    }
}
