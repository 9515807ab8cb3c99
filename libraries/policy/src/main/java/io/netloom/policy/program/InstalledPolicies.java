package io.netloom.policy.program;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.NotServed;
import io.netloom.schemas.spec.Experiment.PolicyUse;
import io.netloom.sweep.Sweep;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.policy.PolicyFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The only policies that a process may run. A name from a sweep or a job is compared with those of its folders, and never becomes
 * part of a path.
 */
public final class InstalledPolicies {
    public static final String VARIABLE = "NETLOOM_POLICIES";
    public static final InstalledPolicies NONE =
            new InstalledPolicies(VARIABLE + ", which is not set", name -> Optional.empty());

    private final String place;
    private final Function<String, Optional<Path>> folders;
    private final Map<Path, PolicyFolder> read = new HashMap<>();

    private InstalledPolicies(String place, Function<String, Optional<Path>> folders) {
        this.place = place;
        this.folders = folders;
    }

    /** A service's: whatever its operator puts in this folder, now or later. */
    public static InstalledPolicies in(String folder) {
        Path root = Path.of(folder);
        if (!Files.isDirectory(root)) {
            throw new BadInput(VARIABLE + ": " + Words.quote(folder) + " is not a folder.");
        }
        return new InstalledPolicies(VARIABLE, name -> {
            try (Stream<Path> inside = Files.list(root)) {
                return named(name, inside);
            } catch (IOException e) {
                throw new NotServed(VARIABLE + " cannot be read: " + e.getMessage());
            }
        });
    }

    /** Those that a sweep names, beside its file, and none of their neighbours. */
    public static InstalledPolicies beside(Path file, Sweep sweep) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        List<Path> own = sweep.policies().stream()
                .map(use -> folder.resolve(use.folder()))
                .toList();
        return new InstalledPolicies(folder.toString(), name -> named(name, own.stream()));
    }

    private static Optional<Path> named(String name, Stream<Path> folders) {
        return folders.filter(folder -> String.valueOf(folder.getFileName()).equals(name))
                .filter(PolicyFolder::isAt)
                .findFirst();
    }

    /** Throws {@link NotServed} unless the policy is here, with those very contents. */
    synchronized PolicyFolder find(PolicyUse use) {
        String needs = "it needs the policy " + Words.quote(use.folder());
        Path path =
                folders.apply(use.folder()).orElseThrow(() -> new NotServed(needs + ", and there is none in " + place));
        PolicyFolder folder;
        try {
            folder = read.compute(
                    path, (same, known) -> known != null && known.isCurrent() ? known : PolicyFolder.read(path));
        } catch (BadInput e) {
            throw new NotServed(needs + ", which cannot be read: " + e.getMessage());
        }
        if (!folder.sha256().equals(use.sha256())) {
            throw new NotServed(needs + " with the sha256 " + Words.quote(use.sha256()) + ", and the one in " + place
                    + " has other contents: " + Words.quote(folder.sha256()));
        }
        return folder;
    }
}
