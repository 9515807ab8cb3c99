package io.netloom.schemas;

/** Something that the user gave cannot be used. The message is complete, and is shown without a stack trace. */
public sealed class BadInput extends RuntimeException permits NotServed {
    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }
}
