package io.netloom.mlready.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netloom.dataset.parquet.ValueType;
import io.netloom.mlready.column.Axis;
import io.netloom.mlready.column.Block;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Slot;
import io.netloom.mlready.scratch.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShuffleTest {
    private static final Slot ID = new Slot(Slot.KEYS, "id");
    private static final Slot COPIES = new Slot("o", "copies");
    private static final int ROWS = 20_000;
    private static final int WIDTH = 50;

    @TempDir
    Path tmp;

    private List<Integer> shuffled(long seed, int rowsInBlock) throws IOException {
        var writer = new SpillWriter(new ScratchFolder(tmp), seed + "-" + rowsInBlock, "train");
        for (int first = 0; first < ROWS; first += rowsInBlock) {
            int[] ids = IntStream.range(first, first + rowsInBlock).toArray();
            int[] copies = IntStream.range(0, ids.length * WIDTH)
                    .map(i -> ids[i / WIDTH])
                    .toArray();
            var block = new Block(ids.length);
            block.put(ID, Series.scalars(ValueType.INT32, ids));
            block.put(COPIES, Series.lists(Axis.UNKNOWN, copies, Series.offsetsOf(ids.length, row -> WIDTH)));
            writer.add(block, new ReusedBuffer());
        }
        var order = new ArrayList<Integer>();
        new Shuffle(seed, new ScratchFolder(tmp)).apply(writer.finish()).scan(List.of(ID, COPIES), block -> {
            int[] ids = block.get(ID).ints();
            assertThat(block.rows()).isLessThan(ROWS / 2);
            assertThat(block.get(COPIES).ints())
                    .isEqualTo(IntStream.range(0, ids.length * WIDTH)
                            .map(i -> ids[i / WIDTH])
                            .toArray());
            IntStream.of(ids).forEach(order::add);
        });
        return order;
    }

    @Test
    void aRunTooLargeForMemoryIsMixedThroughoutInAnOrderThatOnlyTheSeedDecides() throws IOException {
        var order = shuffled(1, 1000);

        assertThat(order.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, ROWS).boxed().toList());
        assertThat(order.stream().limit(500).mapToInt(id -> id).average().orElseThrow())
                .isCloseTo(ROWS / 2.0, withinPercentage(10));
        assertThat(order).isEqualTo(shuffled(1, 400)).isNotEqualTo(shuffled(2, 1000));
    }
}
