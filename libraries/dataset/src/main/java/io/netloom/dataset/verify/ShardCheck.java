package io.netloom.dataset.verify;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.dataset.parquet.RangeReader;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.DatasetStore;
import io.netloom.dataset.store.Sha256;
import io.netloom.dataset.table.ParquetColumns;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a shard's files against its commit and, if they all agree, its rows. */
final class ShardCheck {
    private ShardCheck() {}

    /** A file that is there but cannot be read throws, since that says nothing of the shard and must not uncommit it. */
    static List<Problem> problems(Dataset dataset, Commit commit) {
        List<Problem> problems = new ArrayList<>();
        String commitFile = dataset.store().address(DatasetKeys.commit(commit.shard()));
        String file = commitFile;
        try {
            for (TableSpec table : dataset.tables()) {
                String key = DatasetKeys.part(table.id(), commit.shard());
                file = dataset.store().address(key);
                Optional<String> fault = fault(dataset.store(), key, table, commit.part(table.id()));
                if (fault.isPresent()) {
                    problems.add(new Problem(file, fault.get()));
                }
            }
            if (problems.isEmpty()) {
                ShardWalk.firstProblem(dataset, commit).ifPresent(problems::add);
            }
        } catch (BadInput e) {
            problems.add(new Problem(commitFile, "vouches for a damaged file: " + e.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": cannot be read: " + e, e);
        }
        return problems;
    }

    private static Optional<String> fault(DatasetStore store, String key, TableSpec table, Commit.Part part)
            throws IOException {
        try (RangeReader file = store.open(key)) {
            if (file.size() != part.bytes()) {
                return Optional.of("has " + file.size() + " bytes, but its commit says " + part.bytes());
            }
            if (!Sha256.of(file).equals(part.sha256())) {
                return Optional.of("does not have the SHA-256 hash that its commit gives");
            }
            ParquetInput input = ParquetInput.open(file);
            List<Column> expected = ParquetColumns.of(table);
            if (!input.columns().equals(expected) || input.names().size() != expected.size()) {
                return Optional.of("has the columns " + input.columns() + ", not " + expected);
            }
            return input.rows() == part.rows()
                    ? Optional.empty()
                    : Optional.of("has " + input.rows() + " rows, but its commit says " + part.rows());
        } catch (NoSuchFileException e) {
            return Optional.of("is missing");
        }
    }
}
