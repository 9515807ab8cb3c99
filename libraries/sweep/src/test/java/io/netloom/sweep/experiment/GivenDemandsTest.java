package io.netloom.sweep.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.model.load.OfferedLoad;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GivenDemandsTest extends InASweepFolder {

    /** The fastest link of the slotted engine carries 32 packets a step, and that of the packet engine, if scaled, 400 Mbit/s. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        slotted | capacity_mbps | 100     | demand_gbps |                          | 2560
        slotted | capacity_mbps | 100     | demand      |                          | 2.56
        slotted | capacity      | 100Mbps | demand      |                          | 2.56
        slotted | capacity      | 100     | demand      |                          | 2.56
        slotted | capacity_mbps | 100     | demand      | demand_unit: 500kbps     | 1.28
        slotted | remark        | x       | demand      |                          | 8
        packet  | capacity_mbps | 100     | demand_kbps | demand_unit: Gbps        | 8e3
        packet  | capacity_kbps | 100     | demand      |                          | 8e3
        packet  | capacity      | 100     | demand      | speed_unit: Gbps         | 8e9
        packet  | capacity      | 100     | demand      |                          | 32e6
        packet  | remark        | x       | demand      | demand_unit: MB/s        | 64e6
        """)
    void aDemandHasItsOwnUnitOrTheLevelsOrThatOfTheSpeeds(
            String engine, String speeds, String speed, String demands, String key, double rate) {
        write(speeds, speed, demands);

        assertThat(OfferedLoad.givenTotal(files.read(sweep(engine, key)).plan().episode(0))
                        .orElseThrow())
                .isCloseTo(rate, withinPercentage(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        slotted | capacity | 100 | demand_gbps | the demands have a unit, and net.csv gives no speeds with one
        packet  | remark   | x   | demand      | Give the level a demand_unit
        """)
    void demandsThatCannotBeSetBesideTheLinksAreRefused(
            String engine, String speeds, String speed, String demands, String message) {
        write(speeds, speed, demands);

        files.refuses(sweep(engine, null), message);
    }

    @Test
    void noneNeedsDemandsAndAUnitCountsOnlyWithNone() {
        write("capacity_mbps", "100", "demand");

        files.refuses(sweep("slotted", null).replace("demands: tm.csv", ""), "net draws its own");
        files.refuses(sweep("slotted", null).replace("topology: net", "topology: [net, grid]"), "grid draws its own");
        assertThat(files.read(sweep("slotted", "demand_unit: Mbps").replace("none", "spray"))
                        .warnings())
                .anyMatch(warning -> warning.contains("demand_unit counts only with"));
        files.with("net.csv", "A,B,1Gbps / B,C,100Mbps")
                .refuses(sweep("packet", null), "has no one unit for its speeds");
    }

    @Test
    void aUnitThatIsFarOffGetsAWarning() {
        write("capacity_mbps", "100", "demand");

        assertThat(files.read(sweep("packet", "demand_unit: Gbps")).warnings())
                .anyMatch(warning -> warning.contains("add up to 80 times the capacity"));
        assertThat(files.read(sweep("packet", "demand_unit: Mbps")).warnings())
                .noneMatch(warning -> warning.contains("Check their unit"));
    }

    private void write(String speeds, String speed, String demands) {
        files.with("net.csv", "source,target," + speeds + " / A,B," + speed)
                .with("tm.csv", "source,target," + demands + " / A,B,8");
    }

    private static String sweep(String engine, String key) {
        return "{engine: %s, network: {calibrate: none}, design: {topology: net}, levels: {topology: {net: {file: net.csv, %s demands: tm.csv}}}}"
                .formatted(engine, key == null ? "" : key + ",");
    }
}
