package io.netloom.mlready.scratch;

import io.netloom.dataset.parquet.RangeReader;
import java.io.IOException;
import java.util.List;

/** The files that hold one part's samples, wherever they wait. */
public interface StagedPart {
    /** In order. */
    List<String> names() throws IOException;

    RangeReader open(String name) throws IOException;
}
