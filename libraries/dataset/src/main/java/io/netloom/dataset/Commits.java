package io.netloom.dataset;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A folder's commits as one claim sees them. A process parses each file once, and again only if it is replaced. */
final class Commits {
    private static final Pattern NAME = Pattern.compile("part-(\\d{5})\\.json");
    private static final int FOLDERS_REMEMBERED = 4;
    private static final Map<Path, Map<Integer, Parsed>> REMEMBERED = new LinkedHashMap<>(16, 0.75f, true);

    private final DatasetPaths layout;
    private final Claim claim;
    private final List<Table> tables;
    private final Map<Integer, Parsed> parsed;

    private record Stamp(@Nullable Object inode, FileTime modified, long size) {}

    private record Parsed(Path file, Stamp stamp, Optional<Commit> commit) {}

    Commits(DatasetPaths layout, Claim claim) {
        this.layout = layout;
        this.claim = claim;
        this.tables = Table.of(claim.sweep());
        synchronized (REMEMBERED) {
            parsed = REMEMBERED.computeIfAbsent(layout.out().toAbsolutePath(), out -> new ConcurrentHashMap<>());
            if (REMEMBERED.size() > FOLDERS_REMEMBERED) {
                REMEMBERED.remove(REMEMBERED.keySet().iterator().next());
            }
        }
    }

    /** The shards that have a commit file, sound or not, in order. */
    int[] files() throws IOException {
        return Disk.names(layout.commits()).stream()
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .mapToInt(name -> Integer.parseInt(name.group(1)))
                .sorted()
                .toArray();
    }

    List<Commit> all() throws IOException {
        List<Commit> commits = new ArrayList<>();
        for (int shard : files()) {
            of(shard).ifPresent(commits::add);
        }
        return commits;
    }

    /** The shard's commit, if it can be read and is the one that the plan calls for. */
    Optional<Commit> of(int shard) throws IOException {
        Parsed known = parsed.get(shard);
        Path file = known == null ? layout.commit(shard) : known.file();
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            Stamp stamp = new Stamp(now.fileKey(), now.lastModifiedTime(), now.size());
            if (known == null || !known.stamp().equals(stamp)) {
                known = new Parsed(
                        file,
                        stamp,
                        Commit.fromJson(DatasetJson.parseVersioned(Files.readAllBytes(file), file), shard));
                parsed.put(shard, known);
            }
            return known.commit().filter(claim::accepts).filter(this::hasEveryTable);
        } catch (NoSuchFileException e) {
            parsed.remove(shard);
            return Optional.empty();
        }
    }

    private boolean hasEveryTable(Commit commit) {
        return commit.parts().stream().map(Commit.Part::table).sorted().toList().equals(tables);
    }

    /** The shard's commit, if its files are all there and of the right size. */
    Optional<Commit> intact(int shard) throws IOException {
        Optional<Commit> commit = of(shard);
        return commit.isPresent() && hasItsFiles(commit.get()) ? commit : Optional.empty();
    }

    boolean hasItsFiles(Commit commit) throws IOException {
        try {
            for (Commit.Part part : commit.parts()) {
                if (Files.size(layout.part(part.table(), commit.shard())) != part.bytes()) {
                    return false;
                }
            }
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }
}
