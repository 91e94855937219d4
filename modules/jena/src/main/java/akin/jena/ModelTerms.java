package akin.jena;

import akin.api.ranking.RankOption;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The IRIs in which a ranking model is stored. They are strings, since Jena reaches them while it starts. */
public final class ModelTerms {
    public static final String NAMESPACE = "urn:akin:krank#";

    /** Covers how vectors are made, as well as how trees are written. */
    static final int FORMAT = 1;

    static final String MODEL = NAMESPACE + "Model";
    static final String FORMAT_VERSION = NAMESPACE + "formatVersion";
    static final String TREE_COUNT = NAMESPACE + "treeCount";
    static final String TREE = NAMESPACE + "tree";
    static final String HIGHER_RATE = NAMESPACE + "higherRate";
    static final String LOWER_RATE = NAMESPACE + "lowerRate";
    static final String CUTS = NAMESPACE + "cuts";

    public static final Set<String> PROPERTIES = Stream.concat(
                    Stream.of(FORMAT_VERSION, TREE_COUNT, TREE, HIGHER_RATE, LOWER_RATE, CUTS),
                    Arrays.stream(RankOption.values()).map(ModelTerms::of))
            .collect(Collectors.toUnmodifiableSet());

    private ModelTerms() {}

    static String of(RankOption option) {
        return NAMESPACE + (option == RankOption.MIN_CELL ? "minCell" : option.key());
    }
}
