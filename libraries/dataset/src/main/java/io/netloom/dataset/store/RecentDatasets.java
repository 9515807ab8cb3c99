package io.netloom.dataset.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What a process remembers of each of the datasets that it used last. */
public final class RecentDatasets<K, V> {
    private final int most;
    private final Supplier<V> fresh;
    private final Map<K, V> byAddress = new LinkedHashMap<>(16, 0.75f, true);

    public RecentDatasets(int most, Supplier<V> fresh) {
        this.most = most;
        this.fresh = fresh;
    }

    public synchronized V of(K address) {
        V memory = byAddress.computeIfAbsent(address, unused -> fresh.get());
        if (byAddress.size() > most) {
            byAddress.remove(byAddress.keySet().iterator().next());
        }
        return memory;
    }
}
