package io.netloom.mlready.store.folder;

import io.netloom.mlready.scratch.Folders;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.scratch.StagedPart;
import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationName;
import io.netloom.mlready.store.NewGeneration;
import io.netloom.mlready.store.OldGeneration;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/** The lease on an {@code mlready} folder. It changes what is shared only through its {@link BuilderFolder}. */
final class FolderLease implements CacheLease {

    private final Path mlready;
    private final WorkFolder work;
    private final BuilderFolder own;

    /** Waits for any builder that is at work. */
    FolderLease(Path mlready, LinkMaker links, Runnable afterChange) throws IOException {
        this.mlready = mlready;
        work = WorkFolder.in(mlready);
        own = BuilderFolder.acquire(work, links, afterChange);
    }

    @Override
    public boolean isLost() {
        return own.isLost();
    }

    @Override
    public ScratchFolder newFolder() throws IOException {
        return new ScratchFolder(Files.createDirectory(own.newPath()));
    }

    @Override
    public NewGeneration begin(CacheSlot slot, GenerationName name) throws IOException {
        var folder = newFolder();
        return new NewGeneration() {
            @Override
            public OutputStream newFile(String relative) throws IOException {
                return folder.newFile(relative);
            }

            @Override
            public SortedMap<String, Long> sizes() throws IOException {
                return folder.sizes();
            }

            @Override
            public void publish() throws IOException {
                new Generations(mlready, slot).publish(folder.path(), name, own);
            }
        };
    }

    @Override
    public void add(CacheSlot slot, String file, String text) throws IOException {
        var generation = new Generations(mlready, slot).current().toRealPath();
        own.share(Files.writeString(own.newPath(), text), generation.resolve(file));
    }

    @Override
    public List<OldGeneration> prune() throws IOException {
        var pruned = new ArrayList<OldGeneration>();
        for (var old : Generations.unlinked(mlready)) {
            long bytes = new ScratchFolder(old)
                    .sizes().values().stream().mapToLong(Long::longValue).sum();
            own.discard(old);
            pruned.add(new OldGeneration(mlready.relativize(old).getName(0).toString(), old.toString(), bytes));
        }
        return pruned;
    }

    @Override
    public Optional<StagedPart> kept(String cache, String hash) {
        return Optional.of(work.staged().resolve(cache).resolve(hash))
                .filter(Files::isDirectory)
                .map(ScratchFolder::new);
    }

    @Override
    public StagedPart keep(String cache, String hash, ScratchFolder staged) throws IOException {
        var shared = work.staged().resolve(cache).resolve(hash);
        own.share(staged.path(), shared);
        return new ScratchFolder(shared);
    }

    @Override
    public StagedPart hold(String cache, String hash, ScratchFolder staged) {
        return staged;
    }

    @Override
    public void keepOnly(String cache, Set<String> hashes) throws IOException {
        var shared = work.staged().resolve(cache);
        if (hashes.isEmpty()) {
            own.discard(shared);
        } else {
            discardAllBut(hashes, shared);
        }
    }

    @Override
    public void keepOnly(Set<String> caches) throws IOException {
        discardAllBut(caches, work.staged());
        // What a bucket's builders left, if this is a copy of one.
        discardAllBut(WorkFolder.ENTRIES, work.path());
    }

    private void discardAllBut(Set<String> names, Path parent) throws IOException {
        for (var entry : Folders.list(parent)) {
            if (!names.contains(String.valueOf(entry.getFileName()))) {
                own.discard(entry);
            }
        }
    }

    @Override
    public void close() throws IOException {
        own.close();
    }
}
