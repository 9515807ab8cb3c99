package io.netloom.mlready.store.bucket;

import static java.util.Objects.requireNonNull;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.ObjectBody;
import io.netloom.bucket.Upload;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.store.bucket.ObjectRanges;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The staged parts that found no room on a builder's disk, as one lease knows them. A part is whole if it has an empty
 * object whose name counts its files, and that many others.
 */
final class SpilledParts {
    private static final String FOLDER = ".work/spilled";
    private static final String COUNT = "files-";

    private record SpilledPart(Bucket place, List<String> names) implements StagedPart {
        @Override
        public RangeReader open(String name) throws IOException {
            return new ObjectRanges(place, name);
        }
    }

    private final Bucket spilled;
    private final Map<PartName, List<String>> files = new HashMap<>();

    SpilledParts(Bucket mlready) {
        spilled = mlready.below(FOLDER);
        spilled.list("")
                .map(object -> object.name().split("/", 3))
                .filter(names -> names.length == 3)
                .forEach(names -> files.computeIfAbsent(new PartName(names[0], names[1]), unused -> new ArrayList<>())
                        .add(names[2]));
    }

    static boolean areAny(Bucket mlready) {
        return !mlready.below(FOLDER).isEmpty();
    }

    Optional<StagedPart> find(PartName part) {
        var names = new TreeSet<>(files.getOrDefault(part, List.of()));
        return names.remove(COUNT + (names.size() - 1))
                ? Optional.of(new SpilledPart(place(part), List.copyOf(names)))
                : Optional.empty();
    }

    /** Moves the folder's files to the bucket. */
    StagedPart keep(PartName part, ScratchFolder staged) throws IOException {
        var names = staged.names();
        for (var name : names) {
            var upload = new Upload(place(part), name);
            try {
                staged.copy(name, upload);
                upload.finish();
            } finally {
                upload.abandon();
            }
        }
        staged.delete();
        var count = COUNT + names.size();
        place(part).put(count, ObjectBody.of(""));
        files.put(part, Stream.concat(names.stream(), Stream.of(count)).toList());
        return new SpilledPart(place(part), names);
    }

    /** The objects of the parts that are not wanted, which it forgets. */
    List<String> release(Predicate<PartName> unwanted) {
        var keys = new ArrayList<String>();
        for (var part : files.keySet().stream().filter(unwanted).toList()) {
            requireNonNull(files.remove(part)).forEach(name -> keys.add(FOLDER + "/" + path(part) + "/" + name));
        }
        return keys;
    }

    private Bucket place(PartName part) {
        return spilled.below(path(part));
    }

    private static String path(PartName part) {
        return part.cache() + "/" + part.hash();
    }
}
