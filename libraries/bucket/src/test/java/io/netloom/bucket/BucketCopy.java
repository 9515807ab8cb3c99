package io.netloom.bucket;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Copies between a folder and a bucket as {@code aws s3 sync} does: files only, and through links. */
public final class BucketCopy {
    private BucketCopy() {}

    public static void up(Path folder, Bucket to) throws IOException {
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                to.put(folder.relativize(file).toString(), ObjectBody.of(Files.readAllBytes(file)));
            }
        }
    }

    public static Path down(Bucket from, Path folder) throws IOException {
        for (StoredObject object : from.list("").toList()) {
            Path file = folder.resolve(object.name());
            Files.createDirectories(file.getParent());
            Files.write(file, from.get(object.name()).orElseThrow().bytes());
        }
        return folder;
    }
}
