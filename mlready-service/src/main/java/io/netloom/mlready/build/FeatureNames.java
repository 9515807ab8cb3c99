package io.netloom.mlready.build;

import io.netloom.mlready.kind.ArrayNames;
import io.netloom.mlready.kind.CacheKind;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.store.GenerationDescription;
import java.util.Map;

/**
 * A generation's {@code features.json}. Its {@code cache.json} does not list it, so a generation that lacks it can be
 * given it with no other byte changed.
 */
record FeatureNames(Map<String, ArrayNames> arrays) {
    FeatureNames(CacheKind kind, SampleSummary samples, GenerationDescription generation) {
        this(kind.arrays(samples, generation.files().keySet()));
    }
}
