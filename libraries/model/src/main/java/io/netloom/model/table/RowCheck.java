package io.netloom.model.table;

/** Something that holds for every row of a table. It throws {@link StoredRow#broken} where it does not. */
public interface RowCheck {
    void check(StoredRow row, EpisodeAudit episode);
}
