package io.netloom.dataset.export;

import java.io.IOException;
import java.io.OutputStream;

/** Where an export's files go. */
@FunctionalInterface
public interface ExportTarget {
    /** {@code path} is relative, with slashes. */
    OutputStream newFile(String path) throws IOException;
}
