package io.netloom.sweep.experiment;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder that has the topology {@code net.csv}: a square of A, B, C and D, with one diagonal. */
abstract class InASweepFolder {
    SweepFiles files;

    @BeforeEach
    void writeTheTopology(@TempDir Path folder) {
        files = new SweepFiles(folder)
                .with("net.csv", "source,target,capacity_mbps / A,B,100 / B,C,100 / C,D,50 / D,A,50 / A,C,25");
    }
}
