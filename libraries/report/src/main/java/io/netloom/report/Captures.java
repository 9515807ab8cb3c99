package io.netloom.report;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** Where captures are kept. Their names sort by age, which survives a copy, as times of change do not. */
public final class Captures {
    public static final Path HOME = Path.of("artifacts");
    private static final String PREFIX = "obs_";

    private Captures() {}

    /** A name that no capture has yet. */
    public static Path next() {
        var format = DateTimeFormatter.ofPattern("yyyyMMdd_HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);
        return Stream.iterate(Instant.now(), time -> time.plusSeconds(1))
                .map(time -> HOME.resolve(PREFIX + format.format(time)))
                .filter(folder -> !Files.exists(folder))
                .findFirst()
                .orElseThrow();
    }

    public static Path newest(Path home) throws IOException {
        try (var entries = Files.isDirectory(home) ? Files.list(home) : Stream.<Path>empty()) {
            return entries.filter(entry -> entry.getFileName().toString().startsWith(PREFIX))
                    .filter(Files::isDirectory)
                    .max(Comparator.naturalOrder())
                    .orElseThrow(() -> new BadInput("There is no capture " + home.resolve(PREFIX)
                            + "*. Make one with 'netloom observe', or name a folder."));
        }
    }
}
