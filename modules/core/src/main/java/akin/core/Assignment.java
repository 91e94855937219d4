package akin.core;

import java.util.Arrays;

/**
 * The pairing of rows with columns that has the greatest total gain, by the Hungarian method. Of m rows and n columns,
 * exactly min(m, n) are paired, in time min(m, n)² · max(m, n).
 */
public final class Assignment {
    /** The partner of a row that is left over. */
    public static final int NONE = -1;

    private final int rows;
    private final int columns;
    private final double[] gains;
    private final Cancellation cancellation;

    // The method seats the shorter side, the "guests", on the longer one. A guest's and a seat's price together are
    // never below their gain, and equal it where the guest sits.
    private final int guests;
    private final int seats;
    private final double[] guestPrice;
    private final double[] seatPrice;
    private final int[] guestAt;

    /** Solves for finite gains, given row after row. */
    public Assignment(int rows, int columns, double[] gains, Cancellation cancellation) {
        this.rows = rows;
        this.columns = columns;
        this.gains = gains;
        this.cancellation = cancellation;
        guests = Math.min(rows, columns);
        seats = Math.max(rows, columns);
        guestPrice = new double[guests];
        seatPrice = new double[seats + 1];
        guestAt = new int[seats + 1];
        Arrays.fill(guestAt, NONE);
        double[] slack = new double[seats];
        int[] cameFrom = new int[seats];
        boolean[] visited = new boolean[seats + 1];
        for (int guest = 0; guest < guests; guest++) {
            cancellation.check();
            Arrays.fill(slack, Double.POSITIVE_INFINITY);
            Arrays.fill(visited, false);
            guestAt[seats] = guest;
            int seat = seats;
            while (guestAt[seat] != NONE) {
                seat = advance(seat, slack, cameFrom, visited);
            }
            for (; seat != seats; seat = cameFrom[seat]) {
                guestAt[seat] = guestAt[cameFrom[seat]];
            }
        }
    }

    /** One step of the search for the cheapest way to a free seat. */
    private int advance(int from, double[] slack, int[] cameFrom, boolean[] visited) {
        visited[from] = true;
        int next = NONE;
        for (int seat = 0; seat < seats; seat++) {
            if (!visited[seat]) {
                double loss = loss(guestAt[from], seat);
                if (loss < slack[seat]) {
                    slack[seat] = loss;
                    cameFrom[seat] = from;
                }
                if (next == NONE
                        || slack[seat] < slack[next]
                        || (slack[seat] == slack[next] && guestAt[seat] == NONE)) {
                    next = seat;
                }
            }
        }
        double step = slack[next];
        for (int seat = 0; seat <= seats; seat++) {
            if (visited[seat]) {
                guestPrice[guestAt[seat]] -= step;
                seatPrice[seat] += step;
            } else {
                slack[seat] -= step;
            }
        }
        return next;
    }

    /** Each row's column, or {@link #NONE}. */
    public int[] partners() {
        int[] partners = new int[rows];
        Arrays.fill(partners, NONE);
        for (int seat = 0; seat < seats; seat++) {
            if (guestAt[seat] != NONE) {
                int cell = cell(guestAt[seat], seat);
                partners[cell / columns] = cell % columns;
            }
        }
        return partners;
    }

    /** False if no pairing that is as good as this one, to within a tolerance for each pair, has this pair. */
    public boolean mayPair(int row, int column, double tolerance) {
        return (rows <= columns ? loss(row, column) : loss(column, row)) <= tolerance;
    }

    /** Of the pairings that are as good as this one, to within a tolerance for each pair, the best by other gains. */
    public Assignment breakTies(double[] otherGains, double tolerance) {
        double greatest = 0;
        for (int cell = 0; cell < rows * columns; cell++) {
            greatest = Math.max(greatest, Math.abs(otherGains[cell]));
        }
        // A pairing is best just if it loses nothing on any pair, and leaves no seat with a price empty.
        double decisive = greatest == 0 ? 1 : 4 * guests * greatest;
        double[] combined = new double[rows * columns];
        for (int guest = 0; guest < guests; guest++) {
            for (int seat = 0; seat < seats; seat++) {
                combined[cell(guest, seat)] = otherGains[cell(guest, seat)]
                        - (loss(guest, seat) > tolerance ? decisive : 0)
                        + (seatPrice[seat] > tolerance ? decisive : 0);
            }
        }
        return new Assignment(rows, columns, combined, cancellation);
    }

    private double loss(int guest, int seat) {
        return guestPrice[guest] + seatPrice[seat] - gains[cell(guest, seat)];
    }

    private int cell(int guest, int seat) {
        return rows <= columns ? guest * columns + seat : seat * columns + guest;
    }
}
