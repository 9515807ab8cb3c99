package io.netloom.console.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.sweep.Sweep;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NodeNamesTest {
    private static final String HOSTS =
            "engine: packet\nnetwork: {hosts: {per_edge_node: 1, rate: 1Mbps, delay: 1ms}}\n";

    @TempDir
    Path folder;

    @Test
    void aGeneratedNodeHasItsNumberAfterItsLayer() throws IOException {
        assertThat(names("design: {topology: grid, size: 4}")).containsExactly("0", "1", "2", "3");
        assertThat(names("design: {topology: fat_tree, size: 5}"))
                .containsExactly("edge 0", "edge 1", "agg 2", "agg 3", "core 4");
        assertThat(names(HOSTS + "design: {topology: leaf_spine, size: 3}"))
                .containsExactly("leaf 0", "leaf 1", "spine 2", "host 3", "host 4");
    }

    @Test
    void aFileKeepsItsNamesBesideItsHostsEvenUnderAGeneratorsName() throws IOException {
        Files.writeString(folder.resolve("line.csv"), "source,target\nBern,Oslo\nOslo,Rome\n");

        assertThat(names(HOSTS + "design: {topology: leaf_spine}\nlevels: {topology: {leaf_spine: {file: line.csv}}}"))
                .containsExactly("Bern", "Oslo", "Rome", "host 3", "host 4", "host 5");
    }

    private List<String> names(String keys) throws IOException {
        Sweep sweep =
                SweepFile.read(Files.writeString(folder.resolve("sweep.yaml"), "steps: 1\nrouters: [ecmp]\n" + keys));
        var thinning = new Thinning(sweep);
        sweep.engine().simulate("run", sweep.plan().episode(0), thinning);
        return thinning.takeLayout().orElseThrow().nodeNames();
    }
}
