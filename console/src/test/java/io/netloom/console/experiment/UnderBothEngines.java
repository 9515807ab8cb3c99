package io.netloom.console.experiment;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test under each engine, in a folder that has the topology {@code net.csv} and the demands {@code tm.csv}. */
@ParameterizedClass
@ValueSource(strings = {"slotted", "packet"})
abstract class UnderBothEngines {
    /** From A to D: 2 by B, 3 by C and 4 directly, in steps or milliseconds. The way by C is the widest. */
    static final String DIAMOND =
            "source,target,capacity_mbps,delay_ms / A,B,50,1 / B,D,50,1 / A,C,100,1 / C,D,100,2 / A,D,25,4";

    @Parameter
    String engine;

    Study files;

    @BeforeEach
    void writeTheTopology(@TempDir Path folder) throws IOException {
        files = new Study(folder).with("net.csv", DIAMOND).with("tm.csv", "source,target,demand_mbps / A,D,20");
    }
}
