package io.netloom.dataset;

/**
 * The points in a commit at which the folder has just changed, in order, so that a test can crash or pause a writer at
 * each. A table that the sweep does not have still passes its point.
 */
public enum CommitStep {
    PARTS_STAGED,
    COMMIT_STAGED,
    EVENTS_LINKED,
    ROUTER_SUMMARY_LINKED,
    FLOW_SUMMARY_LINKED,
    FLOW_TELEMETRY_LINKED,
    NETWORK_TELEMETRY_LINKED,
    LINK_TELEMETRY_LINKED,
    POTENTIAL_FIELD_LINKED,
    FLOW_PATHS_LINKED,
    EPISODES_LINKED,
    FOLDERS_FORCED,
    COMMIT_CREATED,
    COMMIT_FORCED,
    MANIFEST_LOCKED,
    MANIFEST_STAGED,
    MANIFEST_REPLACED;

    static CommitStep linked(Table table) {
        return valueOf(table.name() + "_LINKED");
    }
}
