package akin.records;

/** Steps through the predicates of two vertices, and shows the edges that each has with the current one. */
final class Runs {
    final Vertex g;
    final Vertex h;
    String predicate = "";
    /** The first of g's edges, and how many there are. */
    int i;

    int m;
    /** The same for h. */
    int j;

    int n;

    private int nextOfG;
    private int nextOfH;

    Runs(Vertex g, Vertex h) {
        this.g = g;
        this.h = h;
    }

    boolean next() {
        String[] ofG = g.layout.predicates;
        String[] ofH = h.layout.predicates;
        int order;
        if (nextOfG < ofG.length && nextOfH < ofH.length) {
            order = ofG[nextOfG].equals(ofH[nextOfH]) ? 0 : ofG[nextOfG].compareTo(ofH[nextOfH]);
        } else if (nextOfG < ofG.length || nextOfH < ofH.length) {
            order = nextOfG < ofG.length ? -1 : 1;
        } else {
            return false;
        }
        predicate = order <= 0 ? ofG[nextOfG] : ofH[nextOfH];
        i += m;
        j += n;
        m = order <= 0 ? g.layout.starts[++nextOfG] - i : 0;
        n = order >= 0 ? h.layout.starts[++nextOfH] - j : 0;
        return true;
    }

    /** Whether there is just one edge on each side. */
    boolean isPair() {
        return m == 1 && n == 1;
    }
}
