package io.netloom.dataset.store;

/** The points in a commit at which the store has just changed, in order, so that a test can crash or pause a writer at each. */
public enum CommitStep {
    PARTS_STAGED,
    COMMIT_STAGED,
    /** Once for each table, {@code episodes} last. */
    PART_LINKED,
    FOLDERS_FORCED,
    COMMIT_CREATED,
    COMMIT_FORCED,
    MANIFEST_LOCKED,
    MANIFEST_STAGED,
    MANIFEST_REPLACED
}
