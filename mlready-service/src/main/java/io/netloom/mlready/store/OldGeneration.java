package io.netloom.mlready.store;

/** A generation that is no longer current, and is kept only for those who were reading it. */
public record OldGeneration(String cache, String path, long bytes) {}
