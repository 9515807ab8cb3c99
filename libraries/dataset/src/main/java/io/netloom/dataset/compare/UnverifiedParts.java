package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.RowCursor;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.function.Consumer;

/** Reads committed parts that have not been verified. */
final class UnverifiedParts {
    private UnverifiedParts() {}

    static void read(Dataset dataset, String table, Commit commit, Consumer<RowCursor> reader) {
        String file = dataset.store().address(DatasetKeys.part(table, commit.shard()));
        try (RowCursor rows = RowCursor.open(dataset.openPart(table, commit.shard()))) {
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
