package akin.core;

/** A refusal whose message is for the user: it names the cause and, where there is one, the remedy. */
public abstract sealed class AkinException extends RuntimeException permits BadDataException, WrongCallException {
    AkinException(String message) {
        super(message);
    }

    AkinException(String message, Throwable cause) {
        super(message, cause);
    }
}
