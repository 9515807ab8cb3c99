package io.netloom.console.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.StoredObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A local copy of a dataset in a bucket, fetched in the order in which a reader would come upon it, with links for pointers. */
final class BucketMirror {
    private final Bucket dataset;
    private final RunFolder copy;
    private final Set<StoredObject> fetched = new HashSet<>();

    BucketMirror(Bucket dataset, RunFolder copy) {
        this.dataset = dataset;
        this.copy = copy;
    }

    /** Whatever a commit, a part of {@code episodes} or a pointer vouches for must be there once they are. */
    RunFolder update() throws IOException {
        fetch(dataset.list("data/_commits/").toList());
        fetch(dataset.list("data/episodes/").toList());
        fetch(dataset.list("data/")
                .filter(object -> !object.name().matches("data/(_commits|episodes)/.*"))
                .toList());
        for (String cache : dataset.folders("mlready/")) {
            Optional<FetchedObject> pointer = dataset.get("mlready/" + cache + "/standard.current");
            if (pointer.isPresent()) {
                follow("mlready/" + cache + "/", pointer.get().text().strip());
            }
        }
        return copy;
    }

    private void follow(String cache, String generation) throws IOException {
        fetch(dataset.list(cache + generation + "/").toList());
        Path link = copy.folder().resolve(cache + "standard");
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, Path.of(generation));
        for (var file : new RunFolder(link).json("cache.json").get("files").properties()) {
            assertThat(link.resolve(file.getKey())).hasSize(file.getValue().asLong());
        }
    }

    private void fetch(List<StoredObject> objects) throws IOException {
        for (StoredObject object : objects) {
            if (fetched.add(object)) {
                Path file = copy.folder().resolve(object.name());
                Files.createDirectories(file.getParent());
                Files.write(file, dataset.get(object.name()).orElseThrow().bytes());
            }
        }
    }
}
