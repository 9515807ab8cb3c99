package io.netloom.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.BadInput;
import io.netloom.schemas.spec.EngineVersion;
import io.netloom.schemas.spec.FixedGraph;
import io.netloom.schemas.spec.SweepSpec;
import io.netloom.schemas.spec.SweepSpec.FileTopology;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeSweepTest {
    private static final FixedGraph PAIR = pair(8);

    @TempDir
    Path folder;

    private static FixedGraph pair(int capacity) {
        return new FixedGraph(
                new short[] {0},
                new short[] {1},
                new short[] {(short) capacity},
                new short[] {2},
                new float[] {-0f, 1},
                new float[] {0.5f, 0.25f},
                new short[] {1},
                new short[] {0},
                new double[] {2},
                null,
                null);
    }

    /** Levels {@code g0}, {@code g1} and so on, which share one graph in memory. */
    private static SweepSpec spec(int levels, int designed, List<String> names, FixedGraph graph, String more) {
        String design =
                IntStream.range(0, designed).mapToObj(i -> "\"g" + i + "\"").collect(Collectors.joining(","));
        String entries = IntStream.range(0, levels)
                .mapToObj(i -> "\"g" + i + "\": {\"file\": \"g.txt\"}")
                .collect(Collectors.joining(","));
        return new SweepSpec(
                "{\"design\": {\"topology\": [" + design + "]}, \"levels\": {\"topology\": {" + entries + more + "}}}",
                IntStream.range(0, levels)
                        .mapToObj(i -> new FileTopology("g" + i, "g" + i + ".txt", "0".repeat(64), names, graph))
                        .toList(),
                null);
    }

    @Test
    void aPackedGraphKeepsItsLayout() {
        PackedInput input =
                Sweep.of(spec(1, 1, List.of("a", "ü"), PAIR, "")).inputs().get(0);

        assertThat(HexFormat.of().formatHex(input.content().get()))
                .isEqualTo(
                        ("4e4c4731 02000000 01000000 01000000 00000000 0000803f 0000003f 0000803e 0000 0100 0800 0200"
                                        + " 0100 0000 0000000000000040 01000000 61 02000000 c3bc")
                                .replace(" ", ""));
    }

    @Test
    void inputsAreRefusedAtTheFileThatPassesTheLimitAndOnlyThoseInTheDesignCount() {
        // The arrays and the other name take 61 bytes, so each level has exactly 1 MB.
        List<String> names = List.of("a", "n".repeat((1 << 20) - 61));
        String unreadable = ", \"later\": {\"file\": \"never-reached\"}";

        assertThat(Sweep.of(spec(300, 256, names, PAIR, "")).plan().cells()).isEqualTo(256);
        assertThatThrownBy(() -> Sweep.of(spec(300, 300, names, PAIR, unreadable)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(
                        "with \"g256.txt\", the sweep's inputs have 269,484,032 bytes; the limit is 256 MB");
    }

    @Test
    void aSweepOfManyFilesSurvivesItsSpecAndItsInputs() {
        Sweep sweep = Sweep.of(spec(20_000, 20_000, List.of("a", "b"), PAIR, ""));
        Map<String, byte[]> inputs = sweep.inputs().stream()
                .collect(Collectors.toMap(
                        input -> "in/" + input.fileName(),
                        input -> input.content().get()));

        Sweep stored = Sweep.ofInputs(
                sweep.configNaming("in"), EngineVersion.FIRST, path -> Objects.requireNonNull(inputs.get(path)), null);

        assertThat(sweep.fitsOneFile()).isFalse();
        assertThat(inputs).hasSize(1);
        assertThat(Sweep.of(stored.spec()).identity()).isEqualTo(sweep.identity());
        Sweep edited = Sweep.of(spec(20_000, 20_000, List.of("a", "b"), pair(9), ""));
        assertThat(edited.identity()).isNotEqualTo(sweep.identity());
        assertThat(edited.conflictWith(stored).orElseThrow()).startsWith("levels.topology.g0.graph is ");
    }

    @Test
    void nodeNamesThatMakeASweepLargeLeaveItsIdentity() {
        Sweep small = Sweep.of(spec(1, 1, List.of("a", "b"), PAIR, ""));
        Sweep large = Sweep.of(spec(1, 1, List.of("a", "b".repeat(1 << 20)), PAIR, ""));

        assertThat(small.fitsOneFile()).isTrue();
        assertThat(large.fitsOneFile()).isFalse();
        assertThat(large.identity()).isEqualTo(small.identity());
    }

    @Test
    void aPackedGraphThatASweepFileNamesIsCheckedAndTextCannotNameOne() throws IOException {
        Sweep sweep = Sweep.of(spec(1, 1, List.of("a", "b"), PAIR, ""));
        byte[] whole = sweep.inputs().get(0).content().get();
        Path packed = Files.write(folder.resolve(sweep.inputs().get(0).fileName()), whole);
        Path file = Files.writeString(folder.resolve("s.json"), sweep.configNaming("."));
        assertThat(SweepFile.read(file).conflictWith(sweep)).isEmpty();
        assertThatThrownBy(() -> SweepFile.parse(sweep.configNaming(folder.toString()), "s"))
                .hasMessageContaining("cannot name a file");

        for (int length = 0; length < whole.length; length++) {
            Files.write(packed, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> SweepFile.read(file)).hasMessageContaining("the file is damaged");
        }
        whole[34] = 7;
        Files.write(packed, whole);
        assertThatThrownBy(() -> SweepFile.read(file)).hasMessageContaining("out of range");
    }
}
