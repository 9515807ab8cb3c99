package io.netloom.mlready.source.shard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RowKeyTest {
    @Test
    void aThousandRoutersOfTenThousandEpisodesKeepTheirOrderAndTheirValues() {
        long last = RowKey.EPISODE.pack(9_998)
                | RowKey.ROUTER.pack(999)
                | RowKey.STEP.pack(2_000_000)
                | RowKey.FLOW.pack(32_767);

        assertThat(Stream.of(RowKey.EPISODE, RowKey.ROUTER, RowKey.STEP, RowKey.FLOW)
                        .map(key -> key.of(last)))
                .containsExactly(9_998, 999, 2_000_000, 32_767);
        assertThat(last).isPositive().isLessThan(RowKey.EPISODE.pack(9_999));
    }

    @Test
    void aValueThatWouldRunIntoAnotherKeyIsRefused() {
        assertThatThrownBy(() -> RowKey.ROUTER.pack(4096)).hasMessageContainingAll("router number 4096", "0 to 4095");
        assertThatThrownBy(() -> RowKey.ROUTER.pack(-1)).isInstanceOf(BadInput.class);
    }
}
