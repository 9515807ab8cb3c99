package io.netloom.mlready.build;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.control.CacheState;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one cache.
 *
 * @param path where readers find its current generation
 * @param published whether that generation is new
 * @param failure a {@link BadInput} for a fault of the definition or the data, an {@link IOException} for one of the disk
 */
public record CacheOutcome(
        CacheState state,
        String path,
        List<String> warnings,
        boolean published,
        @Nullable Exception failure) {}
