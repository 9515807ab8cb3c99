package io.netloom.console.system;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real file system of a few kilobytes. Only root can mount one, so for others the test is skipped. */
record SmallDisk(Path folder) implements AutoCloseable {
    static SmallDisk mount(Path folder, int kilobytes) {
        try (var mount = new Child(
                "mount",
                List.of("sh", "-c", "mount -t tmpfs -o size=" + kilobytes + "k tmpfs \"$0\"", folder.toString()),
                Map.of())) {
            assumeTrue(mount.exitStatus() == 0, "a full disk needs a tmpfs, which this user cannot mount");
        }
        return new SmallDisk(folder);
    }

    void fill() throws IOException {
        Files.write(
                folder.resolve("ballast"),
                new byte[(int) Files.getFileStore(folder).getUsableSpace()]);
    }

    void makeRoom() throws IOException {
        Files.delete(folder.resolve("ballast"));
    }

    @Override
    public void close() {
        try (var unmount = new Child("umount", List.of("umount", "--lazy", folder.toString()), Map.of())) {
            unmount.succeeds();
        }
    }
}
