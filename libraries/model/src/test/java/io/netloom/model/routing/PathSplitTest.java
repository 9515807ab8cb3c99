package io.netloom.model.routing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PathSplitTest {
    @Test
    void noPathIsEverAWholePacketAheadOfItsShare() {
        var random = new Random(5);
        for (int round = 0; round < 50; round++) {
            double[] shares = random.doubles(1 + random.nextInt(6)).toArray();
            double total = Arrays.stream(shares).sum();
            var split = new PathSplit(
                    IntStream.range(0, shares.length)
                            .mapToObj(path -> new int[] {0})
                            .toArray(int[][]::new),
                    shares);
            split.follow(new int[] {1});
            int[] dealt = new int[shares.length];
            for (int packets = 1; packets <= 200; packets++) {
                int path = split.next();
                assertThat((double) ++dealt[path]).isLessThan(packets * shares[path] / total + 1);
            }
        }
    }

    @Test
    void aPacketThatIsPastAFailedLinkGoesOn() {
        var split = new PathSplit(new int[][] {{0, 1, 2}}, new double[] {1});

        split.follow(new int[] {1, 0, 1});

        assertThat(split.next()).isEqualTo(PathSplit.NO_PATH);
        assertThat(IntStream.range(0, 3).mapToObj(hop -> split.leadsOn(0, hop))).containsExactly(false, false, true);
    }
}
