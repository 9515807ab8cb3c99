package io.netloom.dataset.store.bucket;

import io.netloom.bucket.Bucket;
import io.netloom.bucket.FetchedObject;
import io.netloom.bucket.StoreFailure;
import io.netloom.dataset.store.Claim;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.dataset.store.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives all writers of a shard the same bytes, which they lack if a policy is not deterministic. Each offers its parts in the
 * staging area and then its commit, the first commit stays, and the others take its parts. So the choice outlives whoever
 * made it, and nobody need be revoked.
 */
record AttemptElection(DatasetObjects objects, Claim claim, int shard) {
    private static final String CHOICE = "commit.staged";

    /** Returns the commit to publish, and leaves its parts in {@code spooled}, unless it stands already. */
    Commit decide(Commit own, SpooledShard spooled) throws IOException {
        Commit elected = objects.untilWon(key(CHOICE), () -> choose(own, spooled));
        if (elected.toJson().equals(own.toJson())) {
            return own;
        }
        try {
            for (Commit.Part part : elected.parts()) {
                fetch(part, spooled.newPart(part.table()));
            }
            return elected;
        } catch (NoSuchFileException e) {
            Optional<Commit> stands = new CommitObjects(objects.bucket()).intact(claim, shard);
            if (stands.isPresent()) {
                return stands.get();
            }
            // The choice has lost a part, and the next writer must not meet it.
            objects.bucket().delete(key(CHOICE));
            throw new IOException("another writer's staged parts of shard " + shard + " are missing or damaged", e);
        }
    }

    private Optional<Commit> choose(Commit own, SpooledShard spooled) {
        Bucket bucket = objects.bucket();
        Optional<FetchedObject> before = bucket.get(key(CHOICE));
        Optional<Commit> chosen = before.flatMap(it -> Commit.parse(it.bytes(), shard, bucket.address(key(CHOICE))))
                .filter(claim::accepts);
        if (chosen.isPresent()) {
            return chosen;
        }
        claim.stillWanting(shard, objects);
        own.parts().forEach(part -> bucket.put(key(part), spooled.body(part.table())));
        return bucket.swap(before.map(it -> it.object().etag()), key(CHOICE), own.toJson())
                .map(etag -> own);
    }

    private void fetch(Commit.Part part, OutputStream into) throws IOException {
        try (into;
                ObjectRanges offered = objects.open(key(part))) {
            if (!Sha256.of(offered, into).equals(part.sha256())) {
                throw new NoSuchFileException(offered.address());
            }
        }
    }

    /** Once the shard is committed. The choice goes first, since it must not be without its parts. */
    void clear() {
        Bucket bucket = objects.bucket();
        bucket.delete(key(CHOICE));
        bucket.deleteAll(key(""));
    }

    /** Clears what writers that died have left of shards that are committed. */
    static void clearDecided(DatasetObjects objects, Claim claim) {
        Bucket bucket = objects.bucket();
        for (String folder : bucket.folders(DatasetKeys.STAGING + "/")) {
            Matcher name = Pattern.compile("part-(\\d{5})-.*").matcher(folder);
            if (!name.matches()
                    || new CommitObjects(bucket)
                            .intact(claim, Integer.parseInt(name.group(1)))
                            .isPresent()) {
                bucket.deleteAll(DatasetKeys.STAGING + "/" + folder + "/");
            }
        }
    }

    private String key(Commit.Part part) {
        if (!part.sha256().matches("[0-9a-f]{64}")) {
            throw new StoreFailure(objects.address(key(CHOICE)) + ": is damaged. Delete it");
        }
        return key(part.sha256() + ".staged");
    }

    private String key(String name) {
        return DatasetKeys.STAGING + "/" + DatasetKeys.stem(shard) + "-"
                + claim.sweep().plan().episodeCount(shard) + "/" + name;
    }
}
