package io.netloom.sweep.policy;

import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The files of a policy, and one hash of their names and bytes. Links are followed. Hidden names and {@code __pycache__} are
 * left out, since running or copying a policy makes those.
 */
public final class FolderContents {
    private static final int MOST_FILES = 10_000;
    private static final long MOST_BYTES = 4L << 30;
    private static final String ADVICE =
            ". Keep environments and data outside it, or under a name that starts with a dot";

    private record ListedFile(String name, long bytes, FileTime written) {}

    private final Path folder;
    private final List<ListedFile> files;
    private final String sha256;

    private FolderContents(Path folder) throws IOException {
        this.folder = folder;
        files = list(folder);
        sha256 = hash();
    }

    static FolderContents of(Path folder) {
        try {
            return new FolderContents(folder);
        } catch (IOException e) {
            throw new BadInput(folder + ": cannot read all of this policy's files: " + e.getMessage(), e);
        }
    }

    String sha256() {
        return sha256;
    }

    boolean isCurrent() {
        try {
            return list(folder).equals(files);
        } catch (IOException | BadInput e) {
            return false;
        }
    }

    private String hash() throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
        try (var all = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
            for (ListedFile file : files) {
                all.write((file.name + "\0" + file.bytes + "\0").getBytes(StandardCharsets.UTF_8));
                try (InputStream content = Files.newInputStream(folder.resolve(file.name))) {
                    content.transferTo(all);
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static List<ListedFile> list(Path folder) throws IOException {
        var listing = new FileListing(folder);
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
        return listing.files.stream()
                .sorted(Comparator.comparing(ListedFile::name))
                .toList();
    }

    private static final class FileListing extends SimpleFileVisitor<Path> {
        private final Path folder;
        private final List<ListedFile> files = new ArrayList<>();
        private int entries;
        private long bytes;

        FileListing(Path folder) {
            this.folder = folder;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return inner.equals(folder) || counts(inner) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (counts(file) && attributes.isRegularFile()) {
                String name = folder.relativize(file).toString().replace('\\', '/');
                files.add(new ListedFile(name, attributes.size(), attributes.lastModifiedTime()));
                bytes += attributes.size();
            }
            if (bytes > MOST_BYTES) {
                throw new BadInput(
                        folder + ": has over " + (MOST_BYTES >> 30) + " GB, the limit for a policy" + ADVICE);
            }
            return FileVisitResult.CONTINUE;
        }

        /** A hidden file may go between the listing and the look at it. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            return counts(file) ? super.visitFileFailed(file, failure) : FileVisitResult.CONTINUE;
        }

        private boolean counts(Path path) {
            String name = String.valueOf(path.getFileName());
            boolean counts = !name.startsWith(".") && !name.equals("__pycache__");
            if (counts && ++entries > MOST_FILES) {
                throw new BadInput(String.format(
                        Locale.ROOT, "%s: has over %,d files, the limit for a policy%s", folder, MOST_FILES, ADVICE));
            }
            return counts;
        }
    }
}
