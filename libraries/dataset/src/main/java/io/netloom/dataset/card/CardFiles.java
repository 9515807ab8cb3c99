package io.netloom.dataset.card;

import io.netloom.dataset.manifest.Manifest;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Revision;
import io.netloom.dataset.store.WholeFiles;
import io.netloom.sweep.document.TextFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * Keeps {@code README.md} and {@code croissant.json} beside a complete dataset. Each carries a hash of its own text, and
 * a file without the right one was written or edited by the user, and is left alone.
 */
public final class CardFiles {
    /** Stands in a text where its hash will go. Only the last one counts, since the user's words before it may hold it too. */
    static final String SEAL = "netloom-card:";

    private static final int HASH_DIGITS = 64;

    private CardFiles() {}

    public static List<Revision> revisions(WholeFiles files, Claim claim, List<Commit> commits, Manifest manifest) {
        try {
            return Stream.of(
                            revision(files, DatasetKeys.CARD, manifest, () -> Card.text(claim, commits, manifest)),
                            revision(files, DatasetKeys.CROISSANT, manifest, () -> Croissant.text(claim, manifest)))
                    .flatMap(Optional::stream)
                    .toList();
        } catch (UncheckedIOException e) {
            // The data is whole without its card, which the next run tries again.
            LoggerFactory.getLogger(CardFiles.class).warn("Cannot read the dataset card: {}", e.getMessage());
            return List.of();
        }
    }

    private static Optional<Revision> revision(WholeFiles files, String key, Manifest manifest, Supplier<String> text) {
        String stored = files.read(key)
                .map(bytes -> new String(bytes, StandardCharsets.UTF_8))
                .orElse(null);
        if (stored != null && !isOurs(stored)) {
            return Optional.empty();
        }
        String wanted = manifest.complete() ? sealed(text.get()) : null;
        return Objects.equals(stored, wanted)
                ? Optional.empty()
                : Optional.of(new Revision(key, wanted, stored == null));
    }

    private static boolean isOurs(String text) {
        int hash = text.lastIndexOf(SEAL) + SEAL.length();
        return text.contains(SEAL)
                && hash + HASH_DIGITS <= text.length()
                && sealed(text.substring(0, hash) + text.substring(hash + HASH_DIGITS))
                        .equals(text);
    }

    private static String sealed(String text) {
        return new StringBuilder(text)
                .insert(text.lastIndexOf(SEAL) + SEAL.length(), TextFile.sha256(text.getBytes(StandardCharsets.UTF_8)))
                .toString();
    }
}
