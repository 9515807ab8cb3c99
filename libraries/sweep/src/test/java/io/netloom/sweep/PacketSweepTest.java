package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.PacketNetwork;
import io.netloom.schemas.spec.PortKind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PacketSweepTest {
    private static final String GRID = "engine: packet\ndesign: {topology: grid}\n";

    private static String profile(String keys) {
        return "engine: packet\ndesign: {topology: grid, traffic_profile: own}\nlevels: {traffic_profile: {own: " + keys
                + "}}";
    }

    private static PacketNetwork network(String keys) {
        return SweepFile.parse(GRID + keys, "s.yaml")
                .plan()
                .episode(0)
                .network()
                .packets();
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> SweepFile.parse(text, "s.yaml"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "100Mbps, 1e8",
        "100 Mbit/s, 1e8",
        "2.5Gbps, 2.5e9",
        "1e3kbps, 1e6",
        "1 gbps, 1e9",
        "10MB/s, 8e7",
        "10Mb/s, 1e7"
    })
    void aRateIsInBitsASecond(String written, double rate) {
        assertThat(network("network: {rates: " + written + "}").rates()).containsExactly(rate);
    }

    @ParameterizedTest
    @CsvSource({"100us, 1e-4", "100 µs, 1e-4", "100μs, 1e-4", "0.3ms, 3e-4", "2 s, 2", "5ns, 5e-9", "0s, 0"})
    void aTimeIsInSeconds(String written, double seconds) {
        assertThat(network("network: {delays: " + written + "}").delays()).containsExactly(seconds);
    }

    @ParameterizedTest
    @CsvSource({
        "64 packets, 64, false",
        "1 packet, 1, false",
        "96kB, 768000, true",
        "1KiB, 8192, true",
        "500 bits, 500, true"
    })
    void aBufferIsInPacketsOrBits(String written, long size, boolean inBits) {
        PortKind port =
                network("network: {ports: [{buffer: " + written + "}]}").ports().get(0);
        assertThat(port.buffers()).containsExactly(size);
        assertThat(port.inBits()).isEqualTo(inBits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        step: 5                                      | s.yaml:3: step: "5" has no unit. Write a time such as 1ms
        step: 5 Mbps                                 | s.yaml:3: step: "5 Mbps" is not a time in a known unit
        step: 0ms                                    | "0ms" is outside the limits, which are 1ns to
        step: 1,5ms                                  | "1,5ms" is not a time
        step: 2000s                                  | s.yaml:3: step: 1,000 steps of 2000s are longer than an episode may be
        network: {rates: [1Gbps, 10Gpbs]}            | s.yaml:3: network.rates: "10Gpbs" is not a rate in a known unit
        network: {rates: 1GB}                        | "1GB" is not a rate
        network: {rates: 1000000}                    | "1000000" has no unit. Write a rate such as 100Mbps
        network: {delays: -1ms}                      | "-1ms" is outside the limits
        network: {ports: [{buffer: 64}]}             | such as 64 packets or 96kB, found "64"
        network: {ports: [{buffer: 64kb}]}           | "64kb" is not a size in a known unit
        network: {ports: [{scheduler: wqf}]}         | Did you mean "wfq"?
        network: {ports: [{scheduler: wfq}]}         | wfq needs weights
        network: {ports: [{weights: [1, 2]}]}        | fifo has no weights
        network: {ports: [{quantum: 1500B}]}         | only drr has a quantum
        network: {ports: [{buffer: [1p, 2p]}]}       | fifo has one queue, but there are 2 buffers
        network: {ports: [{scheduler: priority, buffer: [1p, 2kB]}]} | all in packets or all in bytes
        network: {ports: [{scheduler: drr, weights: [1, 2], buffer: [1p, 1p, 1p]}]} | weights: has 2 weights, but the buffers make 3 queues
        network: {capacities: [8]}                   | s.yaml:3: network.capacities: "capacities" is a key of the slotted engine
        routers: [ecmp, backpressure]                | s.yaml:3: routers: backpressure is a router of the slotted engine
        routers: [given]                             | given follows the paths of a scenario file, and the topology grid is not one
        warmup_steps: 1000                           | s.yaml:3: warmup_steps:
        """)
    void aBadKeyIsNamedWithItsLineAndValue(String line, String message) {
        assertRefused(GRID + line, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {packet_size: 1500}                     | "1500" has no unit
        {packet_size: {64B: 0.4, 1500B: 0.4}}   | the shares add up to 0.8000
        {packet_size: {1kB: 0.5, 1000B: 0.5}}   | is listed twice
        {packet_size: 0.3B}                     | "0.3B" is not a whole number of bits
        {classes: [10, 90]}                     | 10 is outside the limits
        {arrivals: on_off, mean_on: 1ms}        | mean_off
        {mean_on: 1ms}                          | is only for `arrivals: on_off`, and this profile has mmpp
        {arrivals: poisson, burst_ratio: 2}     | is only for `arrivals: mmpp`, and this profile has poisson
        """)
    void aBadProfileIsNamed(String keys, String message) {
        assertRefused(profile(keys), message);
        assertRefused(profile(keys), "s.yaml:3: levels.traffic_profile.own");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "step: 1ms",
                "network: {reaction: 0s}",
                "levels: {traffic_profile: {x: {classes: [1]}}}",
                "levels: {topology: {x: {scenario: a.json}}}"
            })
    void theSlottedEngineRefusesThePacketEnginesKeysByName(String line) {
        assertRefused(
                "design: {topology: grid}\n" + line,
                "is a key of the packet engine, and this sweep has the slotted engine");
    }

    @Test
    void aStepTooLongForItsCountsIsRefusedWithOneThatIsNot() {
        String sweep = GRID + "network: {rates: 800Gbps}\nstep: ";
        Throwable refusal = catchThrowable(() -> SweepFile.parse(sweep + "10s", "s.yaml"));
        assertThat(refusal).hasMessageContaining("s.yaml:4: step: a step of 10s is too long for its counts");
        String advised = refusal.getMessage().replaceFirst(".*Use a step of at most (\\w+).*", "$1");
        assertThat(SweepFile.parse(sweep + advised, "s.yaml").plan().episodes()).isPositive();
    }

    @Test
    void aConfigReadsBackAsItselfHoweverItsUnitsWereSpelt() {
        String config = SweepFile.parse(
                        profile(
                                        "{arrivals: On-Off, mean_on: 0.005s, mean_off: 20ms, packet_size: {1.5kB: 0.6, 64B: 0.4}}")
                                + "\nnetwork: {rates: 1000Mbit/s, ports: [{scheduler: DRR, weights: [2, 1]}, {scheduler: priority}]}",
                        "s")
                .configJson();
        assertThat(config.replace('"', '\''))
                .contains(
                        "'rates':['1Gbps']",
                        "'mean_on':'5ms'",
                        "'packet_size':{'64B':0.4,'1500B':0.6}",
                        "'quantum':'1500B'");
        assertThat(SweepFile.parse(config, "s").configJson()).isEqualTo(config);
    }

    @Test
    void namingTheUsualEngineAndNoWarmUpChangesNoSweep() {
        assertThat(SweepFile.parse("{design: {topology: grid}, engine: slotted, warmup_steps: 0}", "s")
                        .configJson())
                .isEqualTo(SweepFile.parse("design: {topology: grid}", "s").configJson());
    }

    @Test
    void theTemplatesPacketKeysAreTheDefaults() {
        String template = SweepFile.template();
        String keys = template.substring(template.indexOf("# step:")).replaceAll("(?m)^# ", "");
        assertThat(SweepFile.parse(GRID + keys, "s").configJson())
                .isEqualTo(SweepFile.parse(GRID, "s").configJson());
    }
}
