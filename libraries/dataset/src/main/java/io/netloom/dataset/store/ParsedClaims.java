package io.netloom.dataset.store;

import java.lang.ref.SoftReference;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The claim that this process last parsed at each address. Its threads so share one copy of a sweep's inputs, and opening a
 * dataset for each shard does not read them again. A claim that nobody holds gives way when memory is short.
 */
final class ParsedClaims {
    private static final RecentDatasets<String, ParsedClaims> BY_ADDRESS = new RecentDatasets<>(256, ParsedClaims::new);

    private SoftReference<Claim> last = new SoftReference<>(null);

    private ParsedClaims() {}

    static ParsedClaims at(String address) {
        return BY_ADDRESS.of(address);
    }

    /** {@code read} is given the last claim, by one thread at a time, and what it answers is remembered. */
    synchronized Optional<Claim> update(Function<@Nullable Claim, Optional<Claim>> read) {
        Optional<Claim> now = read.apply(last.get());
        last = new SoftReference<>(now.orElse(null));
        return now;
    }
}
