package io.netloom.policy.protocol;

/** The other side broke the protocol, or asked for what cannot be. The message is a clause that says how. */
public final class BadMessage extends RuntimeException {
    public BadMessage(String clause) {
        super(clause);
    }

    BadMessage(String clause, Throwable cause) {
        super(clause, cause);
    }
}
