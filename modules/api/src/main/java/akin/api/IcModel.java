package akin.api;

import akin.core.WrongCallException;
import akin.taxonomy.IntrinsicIc;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Where information content comes from. */
public sealed interface IcModel {
    /** What users write for this model. */
    String key();

    /** Computed from the hierarchy. */
    record Intrinsic(IntrinsicIc model) implements IcModel {
        @Override
        public String key() {
            return model.key();
        }
    }

    /** Counted from the annotated entities. */
    record Counted() implements IcModel {
        private static final String KEY = "corpus";

        @Override
        public String key() {
            return KEY;
        }
    }

    /** The user's own values, in a property of the terms. */
    record Given(String property) implements IcModel {
        @Override
        public String key() {
            return property;
        }
    }

    static List<String> keys() {
        return Stream.concat(Arrays.stream(IntrinsicIc.values()).map(IntrinsicIc::key), Stream.of(Counted.KEY))
                .toList();
    }

    static IcModel parse(String text) {
        for (IntrinsicIc model : IntrinsicIc.values()) {
            if (model.key().equals(text)) {
                return new Intrinsic(model);
            }
        }
        if (text.equals(Counted.KEY)) {
            return new Counted();
        }
        return new Given(Iris.parse(text)
                .orElseThrow(() -> new WrongCallException("unknown ic '" + text + "': use one of "
                        + String.join(", ", keys()) + ", or the full IRI of a property that holds your own values")));
    }
}
