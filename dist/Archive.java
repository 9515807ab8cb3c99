import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;

/**
 * Packs the command and the services: {@code Archive NAME TIMESTAMP}, in the checkout. Each of the four wants its libraries in
 * a folder of its own, so a repeated jar is stored as a hard link, which Maven's assembly plugin cannot do.
 */
final class Archive {
    private record Stored(Path file, String name) {}

    private final TarArchiveOutputStream tar;
    private final FileTime time;
    private final Map<Long, List<Stored>> bySize = new HashMap<>();

    private Archive(TarArchiveOutputStream tar, FileTime time) {
        this.tar = tar;
        this.time = time;
    }

    public static void main(String[] args) throws IOException {
        String top = args[0];
        Path target = Path.of("console/target");
        Path partial = target.resolve(top + ".partial");
        var gzip = new GzipParameters();
        gzip.setCompressionLevel(Deflater.BEST_SPEED);
        try (var out = new GzipCompressorOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)), gzip);
                var tar = new TarArchiveOutputStream(out, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            var archive = new Archive(tar, FileTime.from(Instant.parse(args[1])));
            archive.add(Path.of("dist/bin"), top + "/bin");
            archive.add(Path.of("dist/conf"), top + "/conf");
            for (String name : List.of("docs", "sweeps")) {
                archive.add(Path.of(name), top + "/" + name);
            }
            for (String name : List.of("netloom-console.jar", "lib")) {
                archive.add(target.resolve(name), top + "/console/" + name);
            }
            for (String name : List.of("simulator", "sink", "mlready")) {
                archive.add(Path.of(name + "-service/target/quarkus-app"), top + "/services/" + name);
            }
        }
        Files.move(partial, target.resolve(top + ".tar.gz"), StandardCopyOption.REPLACE_EXISTING);
    }

    private void add(Path path, String name) throws IOException {
        if (Files.isDirectory(path)) {
            try (var children = Files.list(path)) {
                for (Path child : children.sorted().toList()) {
                    add(child, name + "/" + child.getFileName());
                }
            }
            return;
        }
        String twin = name.endsWith(".jar") ? firstName(path, name) : name;
        boolean repeated = !twin.equals(name);
        var entry = new TarArchiveEntry(name, repeated ? TarConstants.LF_LINK : TarConstants.LF_NORMAL);
        entry.setModTime(time);
        entry.setMode(name.contains("/bin/") ? 0755 : 0644);
        entry.setLinkName(repeated ? twin : "");
        entry.setSize(repeated ? 0 : Files.size(path));
        tar.putArchiveEntry(entry);
        if (!repeated) {
            Files.copy(path, tar);
        }
        tar.closeArchiveEntry();
    }

    /** The name under which these bytes were first stored. */
    private String firstName(Path file, String name) throws IOException {
        List<Stored> candidates = bySize.computeIfAbsent(Files.size(file), size -> new ArrayList<>());
        for (Stored stored : candidates) {
            if (Files.mismatch(stored.file(), file) < 0) {
                return stored.name();
            }
        }
        candidates.add(new Stored(file, name));
        return name;
    }
}
