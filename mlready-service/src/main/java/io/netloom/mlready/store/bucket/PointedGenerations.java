package io.netloom.mlready.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.StoredObject;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.mlready.store.GenerationName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A cache's generations under one normaliser: hidden prefixes, and a pointer to the current one. */
record PointedGenerations(Bucket mlready, CacheSlot slot) {
    /** By cache and normaliser. */
    static List<CacheSlot> slots(Bucket mlready) {
        return mlready.folders("").stream()
                .sorted()
                .flatMap(cache -> CacheSlot.among(cache, mlready.entries(cache + "/").stream()).stream())
                .toList();
    }

    /** The generations of all caches that no pointer beside them leads to, each by its path from {@code mlready}. */
    static List<String> unpointed(Bucket mlready) {
        var unpointed = new ArrayList<String>();
        for (var cache : mlready.folders("").stream().sorted().toList()) {
            for (var name : all(mlready, cache)) {
                var pointer = new PointedGenerations(mlready, new CacheSlot(cache, name.normaliser())).pointer();
                var path = cache + "/" + name.path();
                // SeaweedFS goes on listing a prefix that has been emptied.
                if (!named(pointer).equals(Optional.of(name))
                        && !mlready.below(path).isEmpty()) {
                    unpointed.add(path);
                }
            }
        }
        return unpointed;
    }

    private static List<GenerationName> all(Bucket mlready, String cache) {
        return mlready.folders(cache + "/" + GenerationName.FOLDER + "/").stream()
                .sorted()
                .flatMap(name -> GenerationName.parse(name).stream())
                .toList();
    }

    static Optional<GenerationDescription> describe(Bucket generation) throws IOException {
        var file = generation.get(GenerationDescription.FILE);
        return file.isEmpty()
                ? Optional.empty()
                : GenerationDescription.parse(
                        file.get().bytes(), generation.place().toString());
    }

    static Map<String, Long> sizes(Bucket generation) {
        return generation.list("").collect(Collectors.toMap(StoredObject::name, StoredObject::size));
    }

    static Optional<GenerationName> named(Optional<FetchedObject> pointer) {
        return pointer.flatMap(found -> GenerationName.inPointer(found.bytes()));
    }

    Optional<FetchedObject> pointer() {
        return mlready.get(pointerKey());
    }

    /** Without a pointer, it is where the copy of a folder has what the link led to. */
    Bucket current() {
        return named(pointer()).map(this::place).orElseGet(() -> mlready.below(linkKey()));
    }

    Bucket place(GenerationName name) {
        return mlready.below(slot.cache() + "/" + name.path());
    }

    /** Whether the pointer was still {@code before}, and now names the generation. */
    boolean point(Optional<FetchedObject> before, GenerationName name) {
        return mlready.swap(before.map(it -> it.object().etag()), pointerKey(), name.pointerText())
                .isPresent();
    }

    /** The objects that go when {@code next} follows {@code previous}: older generations, and a copied one. */
    List<StoredObject> outdated(Optional<GenerationName> previous, GenerationName next) throws IOException {
        var outdated = new ArrayList<StoredObject>();
        for (var name : all(mlready, slot.cache())) {
            if (name.normaliser().equals(slot.normaliser())
                    && !name.equals(next)
                    && !previous.equals(Optional.of(name))) {
                mlready.list(slot.cache() + "/" + name.path() + "/").forEach(outdated::add);
            }
        }
        var copy = mlready.below(linkKey());
        if (describe(copy).filter(it -> it.accountsFor(sizes(copy).keySet())).isPresent()) {
            mlready.list(linkKey() + "/").forEach(outdated::add);
        }
        return outdated;
    }

    private String linkKey() {
        return slot.cache() + "/" + slot.normaliser();
    }

    private String pointerKey() {
        return linkKey() + GenerationName.POINTER;
    }
}
