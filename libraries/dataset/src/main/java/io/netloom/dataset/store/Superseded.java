package io.netloom.dataset.store;

/**
 * The store no longer wants this work: it was deleted, another sweep has claimed it, or it has grown past a short
 * shard. Nothing was committed, and trying again will not help.
 */
public final class Superseded extends RuntimeException {
    Superseded(String message) {
        super(message);
    }
}
