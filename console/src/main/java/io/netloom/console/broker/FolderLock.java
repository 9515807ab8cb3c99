package io.netloom.console.broker;

import io.netloom.dataset.store.folder.OutputFolder;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second process out of a broker's folder. The system releases it when its process dies. */
public final class FolderLock implements AutoCloseable {
    private final FileChannel channel;

    /** Takes the lock, or throws {@code refusal} as {@link BadInput}. */
    public FolderLock(Path folder, String refusal) throws IOException {
        try {
            Files.createDirectories(folder);
            channel = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new IOException(OutputFolder.cannotWrite(folder, e), e);
        }
        if (!acquired()) {
            channel.close();
            throw new BadInput(refusal);
        }
    }

    private boolean acquired() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
