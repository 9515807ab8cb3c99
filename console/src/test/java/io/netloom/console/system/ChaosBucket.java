package io.netloom.console.system;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.LocalStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The output of a stack in a store that is about to be killed and paused. */
final class ChaosBucket implements AutoCloseable {
    private final Path folder;
    private final LocalStore store;
    private final Bucket output;
    private final Map<RunFolder, BucketMirror> mirrors = new HashMap<>();

    ChaosBucket(LocalStore.Kind kind, Path folder) {
        this.folder = folder;
        store = LocalStore.start(kind, folder);
        output = store.access().bucket(store.newBucket() + "/out", Child.LONG);
    }

    LocalStore store() {
        return store;
    }

    /** Each gets a temporary folder of its own, which is all the disk that it uses. */
    Map<String, String> settingsOfAService() {
        try {
            Map<String, String> settings = new HashMap<>(store.environment());
            settings.put("NETLOOM_OUTPUT", output.place().toString());
            settings.put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + Files.createTempDirectory(folder, "disk"));
            return settings;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Brings the folder up to date with the dataset of its name. */
    synchronized RunFolder mirror(RunFolder copy) throws IOException {
        return mirrors.computeIfAbsent(
                        copy,
                        same -> new BucketMirror(
                                output.below(copy.folder().getFileName().toString()), copy))
                .update();
    }

    @Override
    public void close() {
        store.close();
    }
}
