package io.netloom.mlready.build;

/** Hears of a build on the thread that runs it. */
public interface BuildListener {
    BuildListener NONE = new BuildListener() {};

    /** One of {@code parts} has been decoded, or had been before. */
    default void staged(String cache, int done, int parts) {}

    /** One more split of a generation has been written. */
    default void wrote(String cache, int done, int splits) {}

    /** Something that other processes can see has changed. */
    default void changed() {}
}
