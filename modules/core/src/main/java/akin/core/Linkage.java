package akin.core;

/** How alike two clusters are, given how alike their members are. */
public enum Linkage {
    /** As their least alike pair, so every pair in a cluster reaches the least similarity. */
    COMPLETE,
    /** As the mean of their pairs (UPGMA). */
    AVERAGE,
    /** As their most alike pair. */
    SINGLE
}
