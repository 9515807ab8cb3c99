package io.netloom.dataset.store.folder;

import io.netloom.dataset.store.CommitStep;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Revision;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Puts the manifest and the card in place, out of the staging folder of whoever has the {@link MetadataLock}. */
record Revising(DatasetPaths paths, StagingFolder staging, Consumer<CommitStep> afterEach) {
    void apply(Revision revision) throws IOException {
        if (revision.key().equals(DatasetKeys.MANIFEST)) {
            change(revision, afterEach);
            return;
        }
        try {
            change(revision, step -> {});
        } catch (IOException e) {
            if (staging.isRevoked()) {
                throw e;
            }
            LoggerFactory.getLogger(Revising.class)
                    .warn(
                            "Cannot write the dataset card: {}",
                            Disk.failure(paths.out(), e).getMessage());
        }
    }

    private void change(Revision revision, Consumer<CommitStep> steps) throws IOException {
        Path file = paths.out().resolve(revision.key());
        String text = revision.text();
        if (text == null) {
            staging.remove(file);
            return;
        }
        Path staged = staging.write(file.getFileName() + ".staged", text);
        steps.accept(CommitStep.MANIFEST_STAGED);
        if (revision.onlyIfAbsent()) {
            staging.link(staged, file);
        } else {
            staging.replace(staged, file);
        }
        steps.accept(CommitStep.MANIFEST_REPLACED);
    }
}
