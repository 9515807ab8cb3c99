package io.netloom.mlready.store;

/** What has one current generation: a cache under one normaliser. */
public record CacheSlot(String cache, String normaliser) {}
