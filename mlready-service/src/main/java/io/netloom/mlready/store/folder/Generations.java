package io.netloom.mlready.store.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.netloom.mlready.scratch.Folders;
import io.netloom.mlready.scratch.ScratchFolder;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.mlready.store.GenerationName;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** A cache's generations under one normaliser: hidden folders, and a relative link or a pointer to the current one. */
record Generations(Path mlready, CacheSlot slot) {
    /** The slots that have a link, a pointer or a copy of a generation, by cache and normaliser. */
    static List<CacheSlot> slots(Path mlready) throws IOException {
        var slots = new ArrayList<CacheSlot>();
        for (var cache : Folders.list(mlready)) {
            var names = Folders.list(cache).stream().map(entry -> String.valueOf(entry.getFileName()));
            slots.addAll(CacheSlot.among(String.valueOf(cache.getFileName()), names));
        }
        return slots;
    }

    /** The generations of all caches that no link or pointer beside them leads to. */
    static List<Path> unlinked(Path mlready) throws IOException {
        var linked = new HashSet<Path>();
        for (var slot : slots(mlready)) {
            var generations = new Generations(mlready, slot);
            generations.named().map(generations::folder).ifPresent(linked::add);
        }
        var unlinked = new ArrayList<Path>();
        for (var cache : Folders.list(mlready)) {
            Folders.list(cache.resolve(GenerationName.FOLDER)).stream()
                    .filter(it -> nameOf(it).isPresent() && !linked.contains(it))
                    .forEach(unlinked::add);
        }
        return unlinked;
    }

    /** Where readers find the current generation. A pointer comes before a link. */
    Path current() throws IOException {
        return Files.exists(pointer()) ? named().map(this::folder).orElse(link()) : link();
    }

    private Optional<GenerationName> named() throws IOException {
        try {
            return GenerationName.inPointer(Files.readAllBytes(pointer()));
        } catch (NoSuchFileException none) {
            return Files.isSymbolicLink(link()) ? nameOf(Files.readSymbolicLink(link())) : Optional.empty();
        }
    }

    /** Leads readers to a finished private folder. The generation that was current stays, and all older ones go. */
    void publish(Path finished, GenerationName wanted, BuilderFolder own) throws IOException {
        boolean copied = Files.exists(link(), NOFOLLOW_LINKS) && !Files.isSymbolicLink(link());
        if (copied && !isCopyOfAGeneration()) {
            throw new BadInput(
                    link() + " is in the way: netloom keeps a link there. Move or delete it, and build again");
        }
        var previous = named();
        var name = wanted.apartFrom(previous);
        for (var old : Folders.list(link().resolveSibling(GenerationName.FOLDER))) {
            if (String.valueOf(old.getFileName()).startsWith(slot.normaliser() + "-")
                    && (previous.isEmpty() || !nameOf(old).equals(previous))) {
                own.discard(old);
            }
        }
        own.share(finished, folder(name));
        var newLink = own.newLink(Path.of(name.path()));
        if (newLink.isEmpty()) {
            own.share(Files.writeString(own.newPath(), name.pointerText()), pointer());
            own.discard(link());
            return;
        }
        if (copied) {
            own.discard(link());
        }
        own.share(newLink.get(), link());
        own.discard(pointer());
    }

    /** As a copy that followed the link leaves it, with no file of the user's. */
    private boolean isCopyOfAGeneration() throws IOException {
        var description =
                Files.isDirectory(link()) ? FolderCacheStore.read(link()) : Optional.<GenerationDescription>empty();
        return description.isPresent()
                && description
                        .get()
                        .accountsFor(new ScratchFolder(link()).sizes().keySet());
    }

    private Path link() {
        return mlready.resolve(slot.cache()).resolve(slot.normaliser());
    }

    private Path pointer() {
        return link().resolveSibling(slot.normaliser() + GenerationName.POINTER);
    }

    private Path folder(GenerationName name) {
        return link().resolveSibling(name.path());
    }

    private static Optional<GenerationName> nameOf(Path generation) {
        return GenerationName.parse(String.valueOf(generation.getFileName()));
    }
}
