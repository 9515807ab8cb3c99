package io.netloom.mlready.store;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A cache's generations under one normaliser: hidden folders, and a relative link to the current one. */
public record Generations(Path mlready, String cache, String normaliser) {
    private static final String FOLDER = ".generations";

    /** The link. */
    public Path current() {
        return mlready.resolve(cache).resolve(normaliser);
    }

    /** Swaps the link to a finished private folder. The generation that was current stays, and all older ones go. */
    public void publish(Path finished, GenerationDescription description, Lease lease) throws IOException {
        var link = current();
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
        lease.publish(finished, link.resolveSibling(target));
        lease.publish(Files.createSymbolicLink(lease.newPath(), target), link);
    }
}
