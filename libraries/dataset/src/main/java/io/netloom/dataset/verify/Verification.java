package io.netloom.dataset.verify;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.compare.SharedGraphs;
import io.netloom.dataset.store.ClaimedInput;
import io.netloom.dataset.store.Commit;
import io.netloom.dataset.store.DatasetKeys;
import io.netloom.model.table.TableSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What reading a whole dataset found. One that is only unfinished has no problems.
 *
 * @param sound the commits whose shards passed every check
 * @param broken the shards that have a commit but did not
 */
public record Verification(List<Commit> sound, List<Integer> broken, List<Problem> problems, List<String> warnings) {

    /** Changes nothing, and may run while a sweep does. Shards are checked in parallel. */
    public static Verification of(Dataset dataset) {
        List<Commit> commits = dataset.commits();
        List<List<Problem>> found = commits.parallelStream()
                .map(commit -> ShardCheck.problems(dataset, commit))
                .toList();
        var result = new Verification(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < commits.size(); i++) {
            if (found.get(i).isEmpty()) {
                result.sound.add(commits.get(i));
            } else {
                result.broken.add(commits.get(i).shard());
                result.problems.addAll(found.get(i));
            }
        }
        for (int shard : dataset.unusableCommits()) {
            result.broken.add(shard);
            result.problems.add(new Problem(
                    dataset.store().address(DatasetKeys.commit(shard)),
                    "is damaged, or does not give the model, episodes and tables that the dataset has for this shard"));
        }
        result.checkInputs(dataset);
        result.checkFolders(dataset, commits);
        result.checkManifest(dataset);
        result.warnings.addAll(SharedGraphs.find(dataset, result.sound).warnings());
        result.warnings.addAll(dataset.sweep().plan().partedTwins());
        return result;
    }

    /** Uncommits the broken shards, so that the next run makes them again, and mends the manifest. Returns those shards. */
    public List<Integer> repair(Dataset dataset) {
        List<Integer> uncommitted = new ArrayList<>();
        for (int shard : broken) {
            if (dataset.uncommitUnless(
                    shard, commit -> ShardCheck.problems(dataset, commit).isEmpty())) {
                uncommitted.add(shard);
            }
        }
        dataset.recover();
        return uncommitted.stream().sorted().toList();
    }

    private void checkInputs(Dataset dataset) {
        for (ClaimedInput input : dataset.inputs()) {
            input.fault(dataset.store())
                    .ifPresent(fault -> problems.add(new Problem(dataset.store().address(input.key()), fault, false)));
        }
    }

    private void checkManifest(Dataset dataset) {
        String file = dataset.store().address(DatasetKeys.MANIFEST);
        if (dataset.isManifestBehind()) {
            warnings.add(file + ": does not count the newest commits yet");
        } else if (!dataset.isManifestCurrent()) {
            boolean there = dataset.store().version(DatasetKeys.MANIFEST).isPresent();
            problems.add(new Problem(file, there ? "does not agree with the commits" : "is missing"));
        }
    }

    /** Readers take every file in a table's folder for a part, but for the hidden ones. */
    private void checkFolders(Dataset dataset, List<Commit> commits) {
        BitSet committed = new BitSet();
        commits.forEach(commit -> committed.set(commit.shard()));
        broken.forEach(committed::set);
        BitSet orphans = new BitSet();
        for (TableSpec table : dataset.tables()) {
            for (String name : dataset.store().list(table.id())) {
                int shard = name.matches("part-\\d{5}\\.parquet") ? Integer.parseInt(name.substring(5, 10)) : -1;
                if (shard >= 0 && shard < dataset.sweep().plan().shards()) {
                    orphans.set(shard);
                } else if (!name.startsWith(".") && !name.startsWith("_")) {
                    problems.add(new Problem(
                            dataset.store().address(DatasetKeys.table(table.id()) + "/" + name),
                            "is no part of this dataset, but readers will take it for one. Move it away",
                            false));
                }
            }
        }
        orphans.andNot(committed);
        if (!orphans.isEmpty()) {
            warnings.add("shards with parts but no commit, which were not checked: " + orphans.cardinality()
                    + ", from shard " + orphans.nextSetBit(0));
        }
    }
}
