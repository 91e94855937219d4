package akin.app.plot;

import akin.core.WrongCallException;

/** Refuses a picture that nobody could read. */
final class Limit {
    private Limit() {}

    static void require(int count, int most, String what) {
        if (count > most) {
            throw new WrongCallException("--plot draws at most " + most + " " + what + ", and this has " + count);
        }
    }
}
