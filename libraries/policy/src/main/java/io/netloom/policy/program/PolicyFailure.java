package io.netloom.policy.program;

/** A policy crashed, hung or answered wrongly. The message names it, and is complete. */
final class PolicyFailure extends RuntimeException {
    PolicyFailure(String message) {
        super(message);
    }
}
