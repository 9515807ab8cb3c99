package io.netloom.mlready.kind;

/**
 * What a kind expects to write for samples of one size, apart from keys and kept columns.
 *
 * @param values that a sample has
 * @param bytes of a sample, without its entries
 * @param entries of a sample that are padded to the most in its split
 * @param chunkBytes of the headers that each shard adds to a split
 * @param splitBytes of the headers of a split
 */
public record Footprint(
        double values, double bytes, double entries, double entryBytes, double chunkBytes, double splitBytes) {}
