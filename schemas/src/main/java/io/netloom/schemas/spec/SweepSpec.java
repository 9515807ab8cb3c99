package io.netloom.schemas.spec;

import java.util.List;

/** A sweep that needs no file: its configuration as JSON, with every default filled in, and its parsed topologies. */
public record SweepSpec(String config, List<FileTopology> topologies) {

    /** {@code file} is a name without a folder, and {@code sha256} the hash of that file. */
    public record FileTopology(String level, String file, String sha256, List<String> nodeNames, FixedGraph graph) {}
}
