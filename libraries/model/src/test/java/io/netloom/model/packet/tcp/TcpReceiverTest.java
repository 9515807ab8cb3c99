package io.netloom.model.packet.tcp;

import static org.assertj.core.api.Assertions.assertThat;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.schemas.spec.TransferTraffic.TcpSettings;
import io.netloom.schemas.spec.TransferTraffic.TransportKind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TcpReceiverTest {
    private final List<String> acks = new ArrayList<>();
    private final TcpReceiver receiver = new TcpReceiver(
            new TcpSettings(TransportKind.DCTCP, 1000, 10, 0.005, 2),
            7,
            (now, upTo, marked) -> acks.add(upTo + (marked ? "*" : "")));

    /** A star is a mark, or its echo. */
    @ParameterizedTest
    @CsvSource({
        "0 1 2 3 4, 2 4",
        "0 1 2 3 4 5 6, 2 4 6 7",
        "0 2 3 1 4 5, 1 1 4 6",
        "0 1 1 0, 2 2 2",
        "2 4 0 1 3, 0 0 1 3 5",
        "0 1* 2* 3* 4* 5, 1 2* 4* 5* 6"
    })
    void everySecondSegmentIsAcknowledgedAndAnythingUnusualAtOnce(String segments, String expected) {
        Pattern.compile(" ")
                .splitAsStream(segments)
                .forEach(segment ->
                        receiver.receive(0, Long.parseLong(segment.replace("*", "")), segment.endsWith("*")));

        assertThat(String.join(" ", acks)).isEqualTo(expected);
    }

    @Test
    void aLoneSegmentWaitsForAFifthOfTheShortestTimeout() {
        receiver.receive(7, 0, false);
        assertThat(receiver.deadline()).isEqualTo(7 + Ticks.of(0.001));

        receiver.acknowledge(receiver.deadline());
        assertThat(acks).containsExactly("1");
        assertThat(receiver.deadline()).isEqualTo(Ticks.NEVER);
    }
}
