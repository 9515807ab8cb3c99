package io.netloom.mlready.store.bucket;

/** {@code hash} is of all that decides the part's samples. */
record PartName(String cache, String hash) {}
