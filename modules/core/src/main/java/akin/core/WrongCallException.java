package akin.core;

/** The call itself must change: a name, an option or an argument is wrong. */
public final class WrongCallException extends AkinException {
    public WrongCallException(String message) {
        super(message);
    }
}
