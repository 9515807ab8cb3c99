package io.netloom.bucket;

import io.netloom.bucket.scratch.ProcessScratch;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** For a static field of a test class: stores that start when first asked for, and are killed after the class's last test. */
public final class LocalStores implements AfterAllCallback {
    private record Started(LocalStore store, Path folder, Bucket bucket) {}

    private final Map<LocalStore.Kind, Started> started = new EnumMap<>(LocalStore.Kind.class);
    private int places;

    /** Those of {@code -Dstores}. SeaweedFS is not among the default, since it stalls for its first 20 seconds. */
    public static Stream<LocalStore.Kind> kinds() {
        return Stream.of(System.getProperty("stores", "MINIO").split(",", -1)).map(LocalStore.Kind::valueOf);
    }

    public synchronized StoreAccess access(LocalStore.Kind kind) {
        return started.computeIfAbsent(kind, LocalStores::start).store.access();
    }

    /** The address of a prefix that holds nothing yet. */
    public synchronized String newPlace(LocalStore.Kind kind) {
        return newBucket(kind).place().toString();
    }

    /** Such a prefix. Those of one store share a client. */
    public synchronized Bucket newBucket(LocalStore.Kind kind) {
        return started.computeIfAbsent(kind, LocalStores::start).bucket.below("place-" + ++places);
    }

    private static Started start(LocalStore.Kind kind) {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"), "store-" + UUID.randomUUID());
        LocalStore store = LocalStore.start(kind, folder);
        return new Started(store, folder, store.access().bucket(store.newBucket()));
    }

    @Override
    public synchronized void afterAll(ExtensionContext context) {
        for (Started each : started.values()) {
            each.store.close();
            ProcessScratch.delete(each.folder);
        }
        started.clear();
    }
}
