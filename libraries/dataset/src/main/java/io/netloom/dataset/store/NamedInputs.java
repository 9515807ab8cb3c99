package io.netloom.dataset.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Inputs that are kept in files of their own, and the config that names them. */
record NamedInputs(String config, List<ClaimedInput> files) {
    Function<String, byte[]> reader(StoredFiles store) {
        Map<String, ClaimedInput> byKey = new HashMap<>();
        files.forEach(input -> byKey.put(input.key(), input));
        return key -> Optional.ofNullable(byKey.get(key))
                .orElseThrow(() -> new IllegalArgumentException("the claim does not list " + key))
                .read(store);
    }
}
