package io.netloom.console.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.console.system.Commands;
import io.netloom.sweep.SweepFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sweeps that users start from. */
class ExampleSweepsTest {
    @TempDir
    Path folder;

    @Test
    void initsSweepHasFairBaselinesAWarmUpAndLosesUnderOnePercent() throws Exception {
        Study run = new Study(folder).run(SweepFile.template());

        assertThat(run.rows("select distinct router from $router_summary").toString())
                .contains("inverse_capacity", "spray");
        assertThat(run.number(
                        "select max(loss) from (select avg(loss_ratio) loss from $router_summary group by router)"))
                .isLessThan(0.01);
        assertThat(run.info().out()).contains("warm-up      100 steps");
    }

    /** Other rows for the same sweep need a new version of the engine. */
    @ParameterizedTest
    @CsvSource({
        "traffic-engineering, 3afda6d2e13f22dd4269b13dea885f67cbf771c8a2baea4d77e8e3d03545e6ec",
        "failures, 7ce8c3af4497d633b39ac0ad592b3d332707362b4f70d181c4d6cde0ff2597ce"
    })
    void aBundledExperimentKeepsItsBytes(String name, String fingerprint) throws Exception {
        Path sweeps = Path.of("../sweeps").toAbsolutePath();
        String sweep = Files.readString(sweeps.resolve(name + ".yaml"))
                .replace("replicates: 10", "replicates: 1")
                .replace("backbone/", sweeps + "/backbone/");

        assertThat(new Study(folder).run(sweep).info().out()).contains("fingerprint  " + fingerprint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        weights.csv | Paris,Berlin,8       | Paris,Bern,8                | weights.csv:5: the topology has no node "Bern"
        weights.csv | Paris,Berlin,8       | Paris,Rome,8                | weights.csv:5: links.csv has no link from "Paris" to "Rome"
        weights.csv | Paris,Berlin,8       | Paris,Berlin,-8             | weights.csv:5: the weight of "Paris Berlin -8" is "-8"
        tunnels.csv | Madrid > Paris >     | Madrid > Paris > Madrid >   | tunnels.csv:6: the path "Madrid > Paris > Madrid > Zurich > Vienna" comes to "Madrid" twice
        tunnels.csv | Oslo > Berlin,0.7    | Oslo > Berlin,0.6           | tunnels.csv:3: the shares from "London" to "Berlin" add up to 0.9
        days.csv    | 2026-03-02 08:00,    | 2026-03-02 08:00,1,         | days.csv:4: this row has 12 cells, but line 1 has 11
        """)
    void aBadFileExitsWithTwoAndNamesItsLineAndValue(String file, String good, String bad, String message)
            throws IOException {
        Path copy = Files.createDirectory(folder.resolve("backbone"));
        for (String name : List.of("links.csv", "weights.csv", "tunnels.csv", "days.csv")) {
            String text = Files.readString(Path.of("../sweeps/backbone", name));
            Files.writeString(copy.resolve(name), name.equals(file) ? text.replace(good, bad) : text);
        }
        Path sweep = Files.copy(Path.of("../sweeps/traffic-engineering.yaml"), folder.resolve("sweep.yaml"));

        Commands.Result result =
                Commands.run("run", sweep, "--out", folder.resolve("out").toString());

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err().lines()).singleElement().asString().contains(message);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
