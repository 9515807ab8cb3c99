package io.netloom.sweep.key;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The values of a {@link KeyGroup}'s keys. One that was not given has its default. */
public final class KeyValues {
    public static final KeyValues DEFAULTS = new KeyValues(Map.of());

    private final Map<String, Object> byName;

    private KeyValues(Map<String, Object> byName) {
        this.byName = byName;
    }

    public <T> KeyValues with(SweepKey<T> key, T value) {
        Map<String, Object> more = new HashMap<>(byName);
        more.put(key.name(), value);
        return new KeyValues(more);
    }

    @SuppressWarnings("unchecked") // with() takes only a T.
    public <T> Optional<T> find(SweepKey<T> key) {
        return Optional.ofNullable((T) byName.getOrDefault(key.name(), key.usual()));
    }

    public <T> T get(SweepKey<T> key) {
        return find(key).orElseThrow();
    }
}
