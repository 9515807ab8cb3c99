package io.netloom.mlready.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** SHA-256 of files. One instance lasts for one build, in which it reads a file again only if that has been touched. */
public final class Digests {
    private final Map<String, String> known = new HashMap<>();

    /** One hash of several strings, none of which holds a NUL. */
    public static String of(List<String> strings) {
        var digest = sha256();
        strings.forEach(string -> digest.update((string + '\0').getBytes(UTF_8)));
        return HexFormat.of().formatHex(digest.digest());
    }

    public String of(Path file) throws IOException {
        var state = Files.readAttributes(file, BasicFileAttributes.class);
        var stamp = file + " " + state.fileKey() + " " + state.size() + " " + state.lastModifiedTime();
        var hash = known.get(stamp);
        if (hash == null) {
            hash = read(file);
            known.put(stamp, hash);
        }
        return hash;
    }

    private static String read(Path file) throws IOException {
        var digest = sha256();
        var buffer = new byte[1 << 16];
        try (var in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                digest.update(buffer, 0, count);
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
