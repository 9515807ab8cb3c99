package io.netloom.mlready.store;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Keeps caches. Any number of processes may use it at once, and a reader always meets a whole generation. */
public interface CacheStore {
    /** Where the caches are, for messages. */
    String address();

    /** Where readers find the slot's current generation. */
    String address(CacheSlot slot) throws IOException;

    /** The published generation, unless there is none or it is damaged. */
    Optional<GenerationDescription> current(CacheSlot slot) throws IOException;

    /** Whether the published generation has this file, with something in it. */
    boolean has(CacheSlot slot, String file) throws IOException;

    /** Every published generation, by cache and normaliser. */
    List<GenerationDescription> list() throws IOException;

    /** Whether {@link CacheLease#prune} would find anything. */
    boolean hasOldGenerations() throws IOException;

    /** Whether a builder is at work, or has left something behind. */
    boolean hasUnfinishedWork();

    /**
     * Waits for any builder that is at work. Whatever decides a build must be read after this returns.
     *
     * @param afterChange told whenever something that other processes can see has changed
     */
    CacheLease lease(Runnable afterChange) throws IOException;
}
