package io.netloom.console.tap;

import io.netloom.bucket.BucketAddress;
import io.netloom.dataset.location.FolderLocation;
import io.netloom.dataset.location.Location;
import io.netloom.runtime.kafka.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where a {@code netloom run} leaves its broker's address for a tap to find: one small file for each run, in {@code
 * NETLOOM_STATE} or else {@code ~/.cache/netloom}. A file whose process is gone counts for nothing.
 */
public final class LocalRuns {
    private static final Logger LOG = LoggerFactory.getLogger(LocalRuns.class);
    private static final Pattern FILE = Pattern.compile("run-([0-9]{1,18})-([0-9]{1,18})\\.v1");

    /** A process's start is known only to about a second. */
    private static final Duration CLOCK_SLACK = Duration.ofSeconds(5);

    /** A run on this machine. Closing it withdraws the announcement. */
    public static final class Announcement implements AutoCloseable {
        private final Path file;

        private Announcement(Path file) {
            this.file = file;
        }

        @Override
        public void close() {
            delete(file);
        }
    }

    record AnnouncedRun(Path file, long pid, Instant announced, String bootstrap, String out) {
        /** A process that started after the announcement has only inherited the number. */
        boolean alive() {
            return Files.exists(file)
                    && ProcessHandle.of(pid)
                            .filter(ProcessHandle::isAlive)
                            .map(process -> process.info().startInstant().orElse(announced))
                            .filter(started -> started.isBefore(announced.plus(CLOCK_SLACK)))
                            .isPresent();
        }

        /** Whether this is the name of the run's output folder or prefix, or a path to it. */
        boolean writesTo(String folder) {
            if (BucketAddress.hasScheme(out)) {
                BucketAddress own = BucketAddress.parse(out).orElseThrow();
                return folder.equals(own.name()) || BucketAddress.parse(folder).equals(Optional.of(own));
            }
            try {
                Path own = Path.of(out).normalize();
                Path given = Path.of(folder);
                return given.equals(own.getFileName())
                        || given.toAbsolutePath().normalize().equals(own)
                        || (Files.exists(given) && Files.isSameFile(given, own));
            } catch (InvalidPathException | IOException noSuchFolder) {
                return false;
            }
        }
    }

    private final Path folder;

    public LocalRuns(Environment environment) {
        folder = environment
                .text("NETLOOM_STATE")
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".cache", "netloom"));
    }

    /** Never fails: a run does not depend on being found. */
    public Announcement announce(String bootstrap, Location out) {
        Object whole = out instanceof FolderLocation local ? local.folder().toAbsolutePath() : out;
        Path file = folder.resolve("run-" + ProcessHandle.current().pid() + "-" + System.currentTimeMillis() + ".v1");
        try {
            Files.createDirectories(folder);
            list();
            Path draft = Files.writeString(Path.of(file + ".draft"), bootstrap + "\n" + whole);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.warn("Cannot write in {}, so a tap needs --bootstrap {}", folder, bootstrap, e);
        }
        return new Announcement(file);
    }

    /** The runs that are going, newest first. It clears what killed runs left. */
    List<AnnouncedRun> list() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<AnnouncedRun> runs = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(file -> read(file).ifPresent(runs::add));
        }
        runs.sort(Comparator.comparing(AnnouncedRun::announced).reversed());
        return runs;
    }

    private static Optional<AnnouncedRun> read(Path file) {
        Matcher name = FILE.matcher(file.getFileName().toString());
        try {
            String[] lines = name.matches() ? Files.readString(file).split("\n", 2) : new String[0];
            if (lines.length == 2) {
                var announced = Instant.ofEpochMilli(Long.parseLong(name.group(2)));
                var run = new AnnouncedRun(file, Long.parseLong(name.group(1)), announced, lines[0], lines[1]);
                if (run.alive()) {
                    return Optional.of(run);
                }
                delete(file);
            }
        } catch (IOException e) {
            LOG.debug("Could not read {}", file, e);
        }
        return Optional.empty();
    }

    private static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            LOG.debug("Could not delete {}", file, e);
        }
    }
}
