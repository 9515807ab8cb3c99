package io.netloom.schemas;

/** The work is sound, but needs another release of netloom than this one. A worker leaves it to others, and says why. */
public final class NotServed extends BadInput {
    public NotServed(String message) {
        super(message);
    }
}
