package io.netloom.dataset.verify;

import io.netloom.dataset.Commit;
import io.netloom.dataset.Dataset;
import io.netloom.dataset.parquet.Column;
import io.netloom.dataset.parquet.ParquetInput;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a shard's files against its commit and, if they all agree, its rows. */
final class ShardCheck {
    private ShardCheck() {}

    /** A file that is there but cannot be read throws, since that says nothing of the shard and must not uncommit it. */
    static List<Problem> problems(Dataset dataset, Commit commit) {
        List<Problem> problems = new ArrayList<>();
        Path file = dataset.commitFile(commit.shard());
        try {
            for (Commit.Part part : commit.parts()) {
                file = dataset.part(part.table(), commit.shard());
                check(file, part).ifPresent(problems::add);
            }
            if (problems.isEmpty()) {
                RowCheck.firstProblem(dataset, commit).ifPresent(problems::add);
            }
        } catch (BadInput e) {
            problems.add(
                    new Problem(dataset.commitFile(commit.shard()), "vouches for a damaged file: " + e.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(file + ": cannot be read: " + e, e);
        }
        return problems;
    }

    private static Optional<Problem> check(Path file, Commit.Part part) throws IOException {
        try {
            if (Files.size(file) != part.bytes()) {
                return problem(file, "has " + Files.size(file) + " bytes, but its commit says " + part.bytes());
            }
        } catch (NoSuchFileException e) {
            return problem(file, "is missing");
        }
        if (!Commit.Part.hashOf(file).equals(part.sha256())) {
            return problem(file, "does not have the SHA-256 hash that its commit gives");
        }
        try (ParquetInput input = ParquetInput.open(file)) {
            List<Column> expected = part.table().columns();
            if (!input.columns().equals(expected) || input.names().size() != expected.size()) {
                return problem(file, "has the columns " + input.columns() + ", not " + expected);
            }
            if (input.rows() != part.rows()) {
                return problem(file, "has " + input.rows() + " rows, but its commit says " + part.rows());
            }
        }
        return Optional.empty();
    }

    private static Optional<Problem> problem(Path file, String what) {
        return Optional.of(new Problem(file, what));
    }
}
