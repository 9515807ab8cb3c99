package io.netloom.mlready.store.folder;

import io.netloom.mlready.store.CacheLease;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.CacheStore;
import io.netloom.mlready.store.GenerationDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Caches in the folder {@code mlready} of another folder. */
public final class FolderCacheStore implements CacheStore {
    private final Path mlready;
    private final LinkMaker links;

    public FolderCacheStore(String parent) {
        this(parent, Files::createSymbolicLink);
    }

    FolderCacheStore(String parent, LinkMaker links) {
        this.mlready = Path.of(parent, "mlready");
        this.links = links;
    }

    @Override
    public String address() {
        return mlready.toString();
    }

    @Override
    public String address(CacheSlot slot) throws IOException {
        return new Generations(mlready, slot).current().toString();
    }

    @Override
    public Optional<GenerationDescription> current(CacheSlot slot) throws IOException {
        Path link = new Generations(mlready, slot).current();
        return read(link).filter(found -> isIntact(found, link));
    }

    @Override
    public boolean has(CacheSlot slot, String file) throws IOException {
        return new Generations(mlready, slot).current().resolve(file).toFile().length() > 0;
    }

    @Override
    public List<GenerationDescription> list() throws IOException {
        var found = new ArrayList<GenerationDescription>();
        for (var slot : Generations.slots(mlready)) {
            var generation = new Generations(mlready, slot).current();
            if (Files.isDirectory(generation)) {
                read(generation).ifPresent(found::add);
            }
        }
        return found;
    }

    @Override
    public boolean hasOldGenerations() throws IOException {
        return !Generations.unlinked(mlready).isEmpty();
    }

    @Override
    public boolean hasUnfinishedWork() {
        return Files.exists(WorkFolder.in(mlready).path());
    }

    @Override
    public CacheLease lease(Runnable afterChange) throws IOException {
        return new FolderLease(mlready, links, afterChange);
    }

    static Optional<GenerationDescription> read(Path generation) throws IOException {
        try {
            return GenerationDescription.parse(
                    Files.readAllBytes(generation.resolve(GenerationDescription.FILE)), generation.toString());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    /** Whether no file has been deleted or cut short. */
    private static boolean isIntact(GenerationDescription description, Path generation) {
        return description.files().entrySet().stream()
                .allMatch(file -> generation.resolve(file.getKey()).toFile().length() == file.getValue());
    }
}
