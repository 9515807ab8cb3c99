package io.netloom.schemas.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sweep that needs no file: its configuration as JSON, and its parsed topologies. No {@code engine} means {@link
 * EngineVersion#FIRST}.
 */
public record SweepSpec(
        String config,
        List<FileTopology> topologies,
        @Nullable EngineVersion engine) {

    /** {@code file} is a name without a folder, and {@code sha256} the hash of that file. */
    public record FileTopology(String level, String file, String sha256, List<String> nodeNames, FixedGraph graph) {
        public FileTopology withGraph(FixedGraph other) {
            return new FileTopology(level, file, sha256, nodeNames, other);
        }
    }
}
