package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.RecentDatasets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A folder's commits. A process parses each file once, and again only if it is replaced. */
final class CommitFiles {
    private static final RecentDatasets<Path, Map<Integer, ParsedCommit>> REMEMBERED =
            new RecentDatasets<>(4, ConcurrentHashMap::new);

    private final DatasetPaths paths;

    private record FileStamp(@Nullable Object inode, FileTime modified, long size) {}

    private record ParsedCommit(Path file, FileStamp stamp, Optional<Commit> commit) {}

    CommitFiles(DatasetPaths paths) {
        this.paths = paths;
    }

    /** The shards that have a commit file, sound or not, in order. */
    int[] shards() throws IOException {
        return Disk.names(paths.commits()).stream()
                .flatMapToInt(name -> DatasetKeys.shardOfCommit(DatasetKeys.COMMITS + "/" + name).stream())
                .sorted()
                .toArray();
    }

    /** The shard's commit, if it can be read and the claim accepts it. */
    Optional<Commit> of(Claim claim, int shard) throws IOException {
        Map<Integer, ParsedCommit> parsed = REMEMBERED.of(paths.out());
        ParsedCommit known = parsed.get(shard);
        Path file = known == null ? paths.commit(shard) : known.file();
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            var stamp = new FileStamp(now.fileKey(), now.lastModifiedTime(), now.size());
            if (known == null || !known.stamp().equals(stamp)) {
                known = new ParsedCommit(file, stamp, Commit.parse(Files.readAllBytes(file), shard, file.toString()));
                parsed.put(shard, known);
            }
            return known.commit().filter(claim::accepts);
        } catch (NoSuchFileException e) {
            parsed.remove(shard);
            return Optional.empty();
        }
    }

    /** The same, if its parts are all there and of the right size. */
    Optional<Commit> intact(Claim claim, int shard) throws IOException {
        Optional<Commit> commit = of(claim, shard);
        return commit.isPresent() && hasParts(commit.get()) ? commit : Optional.empty();
    }

    boolean hasParts(Commit commit) throws IOException {
        try {
            for (Commit.Part part : commit.parts()) {
                if (Files.size(paths.part(part.table(), commit.shard())) != part.bytes()) {
                    return false;
                }
            }
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }
}
