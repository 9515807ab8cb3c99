package io.netloom.runtime.service;

import io.netloom.runtime.kafka.Environment;
import io.netloom.runtime.kafka.Ids;
import io.netloom.schemas.avro.Unreadable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the sinks and mlready keep datasets: each in a folder of its own, or just the one named {@code only}. */
public record OutputFolder(Path root, @Nullable String only) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]+");

    /** {@code NETLOOM_OUTPUT}, with a folder in it for each dataset. */
    public static OutputFolder of(Environment environment) {
        return new OutputFolder(Path.of(environment.text("NETLOOM_OUTPUT").orElse("out")), null);
    }

    /** The dataset's folder. The name comes from a topic, so it is checked again here. */
    public Path dataset(String name) {
        if (!NAME.matcher(name).matches() || (only != null && !only.equals(name))) {
            throw new Unreadable("\"" + name + "\" is not the name of a dataset here");
        }
        return only != null ? root : root.resolve(name);
    }

    /** Why nothing can be written here, if so. It writes a byte, since a full disk still takes an empty file. */
    public Optional<String> problem() {
        Path probe = root.resolve(".probe-" + Ids.next());
        try {
            Files.createDirectories(root);
            try {
                Files.write(probe, new byte[1]);
            } finally {
                Files.deleteIfExists(probe);
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(cannotWrite(root, e));
        }
    }

    /** A failure to write under a folder, as one line that names the path. */
    public static String cannotWrite(Path folder, IOException failure) {
        String detail = String.valueOf(failure.getMessage());
        if (failure instanceof FileSystemException file && file.getReason() == null) {
            detail += " (" + failure.getClass().getSimpleName().replace("Exception", "") + ")";
        }
        return detail.startsWith("Cannot ") ? detail : "Cannot write in " + folder + ": " + detail;
    }
}
