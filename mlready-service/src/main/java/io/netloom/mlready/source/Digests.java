package io.netloom.mlready.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netloom.dataset.store.Sha256;
import io.netloom.dataset.store.StoredFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** SHA-256 of files. One instance lasts for one build, in which it reads a file again only if that has been touched. */
public final class Digests {
    private final Map<String, String> known = new HashMap<>();

    /** One hash of several strings, none of which holds a NUL. */
    public static String of(List<String> strings) {
        var digest = Sha256.start();
        strings.forEach(string -> digest.update((string + '\0').getBytes(UTF_8)));
        return Sha256.finish(digest);
    }

    public String of(StoredFile file) throws IOException {
        var stamp = file.address() + " " + file.version();
        var hash = known.get(stamp);
        if (hash == null) {
            hash = Sha256.of(file);
            known.put(stamp, hash);
        }
        return hash;
    }
}
