package io.netloom.dataset;

import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * Keeps {@code README.md} and {@code croissant.json} beside a complete dataset. Each carries a hash of its own text, and
 * a file without the right one was written or edited by the user, and is left alone.
 */
final class CardFiles {
    /** Stands in a text where its hash will go. */
    static final String SEAL = "netloom-card:";

    private static final Pattern SEALED = Pattern.compile(SEAL + "[0-9a-f]{64}");

    private CardFiles() {}

    static void update(DatasetPaths layout, StagingFolder staging, Sweep sweep, Manifest manifest) throws IOException {
        try {
            update(layout.out().resolve("README.md"), staging, manifest, () -> Card.text(sweep, manifest));
            update(layout.out().resolve("croissant.json"), staging, manifest, () -> Croissant.text(sweep, manifest));
        } catch (IOException e) {
            if (staging.isRevoked()) {
                throw e;
            }
            // The data is whole without its card, which the next run tries again.
            LoggerFactory.getLogger(CardFiles.class)
                    .warn(
                            "Cannot write the dataset card: {}",
                            Disk.failure(layout.out(), e).getMessage());
        }
    }

    private static void update(Path file, StagingFolder staging, Manifest manifest, Supplier<String> text)
            throws IOException {
        Optional<String> stored = Disk.read(file).map(bytes -> new String(bytes, StandardCharsets.UTF_8));
        if (stored.isPresent() && !isOurs(stored.get())) {
            return;
        }
        if (!manifest.complete()) {
            if (stored.isPresent()) {
                staging.remove(file);
            }
            return;
        }
        String wanted = sealed(text.get());
        if (stored.isEmpty()) {
            staging.link(staging.write(file.getFileName() + ".staged", wanted), file);
        } else if (!stored.get().equals(wanted)) {
            staging.replace(staging.write(file.getFileName() + ".staged", wanted), file);
        }
    }

    private static boolean isOurs(String text) {
        Matcher seal = SEALED.matcher(text);
        return seal.find() && sealed(seal.replaceAll(SEAL)).equals(text);
    }

    private static String sealed(String text) {
        return text.replace(
                SEAL, SEAL + HexFormat.of().formatHex(Disk.sha256().digest(text.getBytes(StandardCharsets.UTF_8))));
    }
}
