package io.netloom.mlready.store;

import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The right to change a {@link CacheStore}, held by one builder at a time. One that stalls loses it, and can then change
 * nothing: its calls fail.
 */
public interface CacheLease extends Closeable {
    /** Whether another builder has taken over, which explains any failure since. */
    boolean isLost();

    /** An empty folder, which goes with the lease. */
    ScratchFolder newFolder() throws IOException;

    NewGeneration begin(CacheSlot slot, GenerationName name) throws IOException;

    /** Puts a small file into the current generation. */
    void add(CacheSlot slot, String file, String text) throws IOException;

    /** Deletes every generation that is not current, whoever still reads it, and returns them. */
    List<OldGeneration> prune() throws IOException;

    /** The staged part with this hash, if an earlier build kept it. */
    Optional<StagedPart> kept(String cache, String hash);

    /** Keeps a staged part for later builds, and returns where it now is. */
    StagedPart keep(String cache, String hash, ScratchFolder staged) throws IOException;

    /** The same for a part that only this build needs. */
    StagedPart hold(String cache, String hash, ScratchFolder staged) throws IOException;

    /** Lets go of the cache's other staged parts. */
    void keepOnly(String cache, Set<String> hashes) throws IOException;

    /** Lets go of what was staged for other caches. */
    void keepOnly(Set<String> caches) throws IOException;
}
