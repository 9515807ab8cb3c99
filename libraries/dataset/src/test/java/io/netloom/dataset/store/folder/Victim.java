package io.netloom.dataset.store.folder;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.Synthetic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * A process for tests to kill. It claims a folder for {@code Synthetic.sweep(2)}, and commits shard 1. After each step
 * of that it prints the step's name and waits for a byte.
 */
final class Victim {
    private Victim() {}

    static Process start(Path out) throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        // Another way of making identity hashes, so that any hash order differs from that of the test's JVM.
        return new ProcessBuilder(
                        java.toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:+UnlockExperimentalVMOptions",
                        "-XX:hashCode=3",
                        "-Duser.language=ar",
                        "-Duser.country=EG",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        out.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    public static void main(String[] args) {
        Synthetic.commit(Dataset.claim(new FolderStore(Path.of(args[0])), Synthetic.sweep(2)), 1, step -> {
            System.out.println(step);
            try {
                if (System.in.read() < 0) {
                    Runtime.getRuntime().halt(1);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
