package io.netloom.mlready.store.folder;

import io.netloom.mlready.scratch.Folders;
import io.netloom.mlready.store.CacheSlot;
import io.netloom.mlready.store.GenerationDescription;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;

/** A cache's generations under one normaliser: hidden folders, and a relative link to the current one. */
record Generations(Path mlready, CacheSlot slot) {
    private static final String FOLDER = ".generations";

    /** As {@link #publish} names them. */
    private static final Pattern NAME = Pattern.compile("\\w+-[0-9a-f]{16}(-partial)?(-again)?");

    /** The generations of all caches that no link beside them leads to. */
    static List<Path> unlinked(Path mlready) throws IOException {
        var unlinked = new ArrayList<Path>();
        for (var cache : Folders.list(mlready)) {
            var linked = new HashSet<Path>();
            for (var link : Folders.list(cache)) {
                if (Files.isSymbolicLink(link)) {
                    linked.add(Files.readSymbolicLink(link).getFileName());
                }
            }
            Folders.list(cache.resolve(FOLDER)).stream()
                    .filter(it -> NAME.matcher(String.valueOf(it.getFileName())).matches()
                            && !linked.contains(it.getFileName()))
                    .forEach(unlinked::add);
        }
        return unlinked;
    }

    /** The link. */
    Path current() {
        return mlready.resolve(slot.cache()).resolve(slot.normaliser());
    }

    /** Swaps the link to a finished private folder. The generation that was current stays, and all older ones go. */
    void publish(Path finished, GenerationDescription description, FolderLease lease) throws IOException {
        var link = current();
        var normaliser = slot.normaliser();
        if (Files.exists(link, LinkOption.NOFOLLOW_LINKS) && !Files.isSymbolicLink(link)) {
            throw new BadInput(link + " is in the way: netloom keeps a link there. Move or delete it, and build again");
        }
        var previous = Files.isSymbolicLink(link) ? Files.readSymbolicLink(link).getFileName() : null;
        var name = normaliser + "-" + description.hash().substring(0, 16) + (description.complete() ? "" : "-partial");
        // A damaged generation is built again with the same hash, and its readers keep it too.
        var target = Path.of(FOLDER, Path.of(name).equals(previous) ? name + "-again" : name);
        for (var old : Folders.list(link.resolveSibling(FOLDER))) {
            var oldName = String.valueOf(old.getFileName());
            if (oldName.startsWith(normaliser + "-") && !Path.of(oldName).equals(previous)) {
                lease.discard(old);
            }
        }
        lease.share(finished, link.resolveSibling(target));
        lease.share(Files.createSymbolicLink(lease.newPath(), target), link);
    }
}
