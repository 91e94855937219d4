package akin.core;

/** The call was right, but its data can't be used. */
public final class BadDataException extends AkinException {
    public BadDataException(String message) {
        super(message);
    }

    public BadDataException(String message, Throwable cause) {
        super(message, cause);
    }
}
