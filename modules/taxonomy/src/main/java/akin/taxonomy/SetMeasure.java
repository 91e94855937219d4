package akin.taxonomy;

/**
 * Every measure between two sets of terms, X and Y. Most start from the table of term scores, with a row for each term
 * of X. They fold each row and each column into a number, then fold those into one for the rows and one for the columns.
 */
public enum SetMeasure {
    /** The mean of (the mean of row maxima) and (the mean of column maxima). Azuaje, Wang and Bodenreider 2005. */
    BMA("bma", Fold.MAX, Fold.SUM),
    /** The mean of all row and column maxima together. Wang and others 2007. */
    BMA_POOLED("bmaPooled", Fold.MAX, Fold.SUM),
    /** The mean of row maxima. */
    ONE_WAY("oneWay", Fold.MAX, Fold.SUM),
    /** The greater of the two means of maxima. Schlicker and others 2006. */
    BMM("bmm", Fold.MAX, Fold.SUM),
    /** The greatest score in the table. */
    MAX("max", Fold.MAX, Fold.MAX),
    /** The mean of the table. Lord and others 2003. */
    AVERAGE("average", Fold.SUM, Fold.SUM),
    /** The IC of the shared ancestors over that of all ancestors. Pesquita and others 2008. */
    SIM_GIC("simGIC", Fold.SUM, Fold.SUM),
    /** Shared ancestors over all ancestors. Gentleman 2005. */
    SIM_UI("simUI", Fold.SUM, Fold.SUM);

    final Fold withinLine;
    final Fold acrossLines;
    private final String key;

    SetMeasure(String key, Fold withinLine, Fold acrossLines) {
        this.key = key;
        this.withinLine = withinLine;
        this.acrossLines = acrossLines;
    }

    /** The name that users write. */
    public String key() {
        return key;
    }

    /** Whether X and Y may change places. If so, not even the last bit changes. */
    public boolean isSymmetric() {
        return this != ONE_WAY;
    }

    /** Whether it compares the sets' ancestors, and needs no term scores. */
    public boolean comparesAncestors() {
        return this == SIM_GIC || this == SIM_UI;
    }

    /** From the folded rows and columns of a table, and how many there are of each. */
    double ofTable(double rows, int rowCount, double columns, int columnCount) {
        return switch (this) {
            case BMA -> (rows / rowCount + columns / columnCount) / 2;
            case BMA_POOLED -> (rows + columns) / (rowCount + columnCount);
            case ONE_WAY -> rows / rowCount;
            case BMM -> Math.max(rows / rowCount, columns / columnCount);
            case MAX -> rows;
            case AVERAGE -> (rows + columns) / (2.0 * rowCount * columnCount);
            case SIM_GIC, SIM_UI -> throw new IllegalStateException(key + " has no table");
        };
    }

    /** What an ancestor counts for. */
    double weight(InformationContent ic, int ancestor) {
        return this == SIM_GIC ? ic.value(ancestor) : 1;
    }

    /** From the weights of the shared ancestors and of each set's own. 0/0 is 1 for a set with itself, else 0. */
    static double ofAncestors(double shared, TermSet x, double ofX, TermSet y, double ofY) {
        double all = ofX + ofY - shared;
        if (all == 0) {
            return x.equals(y) ? 1 : 0;
        }
        return shared / all;
    }
}
