package io.netloom.mlready.store;

import java.util.List;
import java.util.stream.Stream;

/** What has one current generation: a cache under one normaliser. */
public record CacheSlot(String cache, String normaliser) {
    /** The slots that these names in a cache's folder may stand for, in order. */
    public static List<CacheSlot> among(String cache, Stream<String> names) {
        return names.filter(name -> !cache.startsWith(".") && !name.startsWith("."))
                .map(name -> name.endsWith(GenerationName.POINTER)
                        ? name.substring(0, name.length() - GenerationName.POINTER.length())
                        : name)
                .distinct()
                .sorted()
                .map(normaliser -> new CacheSlot(cache, normaliser))
                .toList();
    }
}
