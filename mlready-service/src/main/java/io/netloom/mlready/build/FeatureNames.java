package io.netloom.mlready.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.mlready.kind.ArrayNames;
import io.netloom.mlready.kind.CacheKind;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.stage.SampleSummary;
import io.netloom.mlready.store.CacheJson;
import io.netloom.mlready.store.GenerationDescription;
import java.io.IOException;
import java.util.Map;

/**
 * A generation's {@code features.json}. Its {@code cache.json} does not list it, so a generation that lacks it can be
 * given it with no other byte changed.
 */
record FeatureNames(Map<String, ArrayNames> arrays) {
    static final String FILE = "features.json";

    FeatureNames(CacheKind kind, SampleSummary samples, GenerationDescription generation) {
        this(kind.arrays(samples, generation.files().keySet()));
    }

    void write(ScratchFolder folder) throws IOException {
        try (var out = folder.newFile(FILE)) {
            out.write(CacheJson.text(this).getBytes(UTF_8));
        }
    }
}
