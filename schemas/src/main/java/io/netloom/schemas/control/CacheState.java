package io.netloom.schemas.control;

/** How far a cache has come. {@code error} is empty unless its last build failed. */
public record CacheState(String name, String kind, int shards, long rows, boolean complete, String error) {}
