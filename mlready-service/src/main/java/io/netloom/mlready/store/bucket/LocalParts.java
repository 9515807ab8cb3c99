package io.netloom.mlready.store.bucket;

import static java.util.Objects.requireNonNull;

import io.netloom.bucket.BucketAddress;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The staged parts that this process keeps on its own disk, from one build to the next. Those of the datasets that have
 * waited longest give way to those of the dataset that is being built.
 */
final class LocalParts {
    static final LocalParts OF_PROCESS = new LocalParts();

    /** Its names are fixed, so that a builder that meets it half deleted fails, and never takes it for a smaller one. */
    private record LocalPart(ScratchFolder folder, List<String> names, long bytes) implements StagedPart {
        @Override
        public RangeReader open(String name) throws IOException {
            return folder.open(name);
        }
    }

    private final Map<BucketAddress, Map<PartName, LocalPart>> byPlace = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    synchronized Optional<StagedPart> find(BucketAddress place, PartName name) {
        return Optional.ofNullable(byPlace.getOrDefault(place, Map.of()).get(name));
    }

    /** Takes the folder over, unless all parts together would then pass {@code mostBytes}. */
    synchronized Optional<StagedPart> keep(BucketAddress place, PartName name, ScratchFolder staged, long mostBytes)
            throws IOException {
        var sizes = staged.sizes();
        long more = sizes.values().stream().mapToLong(Long::longValue).sum();
        for (var other : List.copyOf(byPlace.keySet())) {
            if (bytes + more > mostBytes && !other.equals(place)) {
                drop(other, any -> true);
            }
        }
        if (bytes + more > mostBytes) {
            return Optional.empty();
        }
        var part = new LocalPart(staged.moveToProcess(), List.copyOf(sizes.keySet()), more);
        bytes += more;
        Optional.ofNullable(byPlace.computeIfAbsent(place, unused -> new HashMap<>())
                        .put(name, part))
                .ifPresent(this::delete);
        return Optional.of(part);
    }

    synchronized void drop(BucketAddress place, Predicate<PartName> unwanted) {
        var parts = byPlace.get(place);
        if (parts != null) {
            parts.keySet().stream()
                    .filter(unwanted)
                    .toList()
                    .forEach(name -> delete(requireNonNull(parts.remove(name))));
            if (parts.isEmpty()) {
                byPlace.remove(place);
            }
        }
    }

    synchronized void dropAll() {
        List.copyOf(byPlace.keySet()).forEach(place -> drop(place, any -> true));
    }

    private void delete(LocalPart part) {
        bytes -= part.bytes;
        part.folder.deleteQuietly();
    }
}
