package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.ServiceMark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@link ServiceMark}s in an output folder. */
record FolderMarks(Path root) {
    private static final Logger LOG = LoggerFactory.getLogger(FolderMarks.class);

    boolean leave(String service) {
        try {
            Path mark = file(service);
            if (Files.exists(mark)) {
                Files.setLastModifiedTime(mark, FileTime.from(Instant.now()));
            } else {
                Files.createDirectories(root);
                Files.createFile(mark);
                clearStale();
            }
        } catch (IOException e) {
            LOG.debug("Could not keep the mark in {}", root, e);
        }
        return has(service);
    }

    boolean has(String service) {
        return ServiceMark.isPlain(service) && Files.exists(file(service));
    }

    void remove(String service) {
        try {
            Files.deleteIfExists(file(service));
        } catch (IOException e) {
            LOG.debug("Could not remove the mark in {}", root, e);
        }
    }

    private void clearStale() throws IOException {
        for (String name : Disk.names(root)) {
            if (name.startsWith(ServiceMark.PREFIX)
                    && Files.getLastModifiedTime(root.resolve(name)).toInstant().isBefore(ServiceMark.staleBefore())) {
                Files.deleteIfExists(root.resolve(name));
            }
        }
    }

    private Path file(String service) {
        return root.resolve(ServiceMark.name(service));
    }
}
