package io.netloom.bucket;

/**
 * An object as it was at one moment.
 *
 * @param name from the place that was asked
 * @param etag changes whenever the content does, and may come back when the content does
 */
public record StoredObject(String name, long size, String etag) {}
