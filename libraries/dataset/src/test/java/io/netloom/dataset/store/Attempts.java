package io.netloom.dataset.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import io.netloom.sweep.document.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Attempts at shard 0 that differ, as those of a policy that is not deterministic do. Their parts have one size, which hides a mix. */
public final class Attempts {
    public static final Sweep SWEEP = SweepFile.parse("""
            {name: tiny, steps: 4, replicates: 1, routers: [own], design: {topology: [grid], size: [4], load_level: [light]},
             levels: {router: {own: {policy: folder, sha256: '%s'}}}}
            """.formatted("a".repeat(64)), "tiny.yaml");

    private Attempts() {}

    public static Commit write(DatasetStore store, String attempt, Consumer<CommitStep> afterEach) {
        return write(store, store.claim(SWEEP), attempt, afterEach);
    }

    public static Commit write(DatasetStore store, Claim claim, String attempt, Consumer<CommitStep> afterEach) {
        try (StagedShard staged = store.stage(claim, 0, afterEach)) {
            List<Commit.Part> parts = new ArrayList<>();
            for (String table : claim.tableIds()) {
                byte[] bytes = (attempt + table).getBytes(UTF_8);
                staged.newPart(table).write(bytes);
                parts.add(new Commit.Part(table, 1, bytes.length, TextFile.sha256(bytes)));
            }
            return staged.commit(claim.commitOf(0, parts));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether the shard is committed, with parts of the right size. */
    public static boolean assertNotMixed(DatasetStore store) {
        List<Commit> commits = store.intactCommits(Claim.read(store, null).orElseThrow());
        for (Commit commit : commits) {
            for (Commit.Part part : commit.parts()) {
                assertThat(store.read(DatasetKeys.part(part.table(), 0)).map(TextFile::sha256))
                        .as("%s in %s", part.table(), store.address())
                        .contains(part.sha256());
            }
        }
        return !commits.isEmpty();
    }

    /** Attempt A ends or is revoked, and leaves no mix, whatever happens between its steps. Attempt C then commits the shard. */
    public static void assertNoMixDespite(DatasetStore store, Consumer<CommitStep> rival) {
        Throwable revoked = catchThrowable(() -> write(store, "A", rival));
        assertThat(revoked == null || revoked instanceof UncheckedIOException)
                .as("%s", revoked)
                .isTrue();
        assertNotMixed(store);

        write(store, "C", step -> {});
        assertThat(assertNotMixed(store)).isTrue();
    }
}
