package io.netloom.dataset.compare;

import io.netloom.dataset.Commit;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.Table;
import io.netloom.dataset.parquet.RowCursor;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads committed parts that have not been verified. */
final class UnverifiedParts {
    private UnverifiedParts() {}

    static void read(Dataset dataset, Table table, Commit commit, Consumer<RowCursor> reader) {
        Path file = dataset.part(table, commit.shard());
        try (RowCursor rows = RowCursor.open(file)) {
            reader.accept(rows);
        } catch (IOException | BadInput | IllegalStateException | IndexOutOfBoundsException e) {
            String state = e instanceof NoSuchFileException
                    ? "is missing"
                    : e instanceof IOException ? "cannot be read" : "is damaged";
            throw new UncheckedIOException(
                    file + ": " + state + ". Check the dataset with `netloom verify`", new IOException(e));
        }
    }
}
