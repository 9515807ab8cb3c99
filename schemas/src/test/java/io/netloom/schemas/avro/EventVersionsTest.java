package io.netloom.schemas.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netloom.schemas.Event;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** An event gains components, as a later release would give it. */
@SuppressWarnings("SameNameButDifferent") // Avro goes by simple names, which an event's versions share.
public class EventVersionsTest {
    /** The first version's types. */
    public static final class Before {
        public enum Light {
            RED,
            GREEN
        }

        public record Hop(int node) {}

        public record Probe(String run, List<Hop> hops, Light light) implements Event {}
    }

    public enum Light {
        RED,
        AMBER,
        GREEN
    }

    public record Hop(int node, @Nullable Double delay) {}

    public record Probe(
            String run,
            @Nullable Short port,
            List<Hop> hops,
            Light light,
            @Nullable Integer count,
            @Nullable Long bits,
            @Nullable Float share,
            @Nullable Boolean lost,
            @Nullable List<Long> sizes)
            implements Event {}

    /** Changes that no earlier event could be read into. */
    public static final class Broken {
        public record Probe(String run, List<Before.Hop> hops, Before.Light light, int count) implements Event {}

        public record Table(String run, Map<String, Integer> counts) implements Event {}
    }

    private static final EventType RELEASED = new EventType(Before.Probe.class, null);
    private static final EventType FIRST = new EventType(Probe.class, RELEASED.schema());
    private static final EventType SECOND = new EventType(Probe.class, null);
    private static final Probe PLAIN = probe(new Hop(3, null), Light.GREEN, null);

    private static Probe probe(Hop hop, Light light, Integer count) {
        return new Probe("run", null, List.of(hop), light, count, null, null, null, null);
    }

    private static byte[] bytes(EventType type, Event event) throws IOException {
        var out = new ByteArrayOutputStream();
        type.write(event, out);
        return out.toByteArray();
    }

    @Test
    void nullableNumbersOfEveryWidthComeBackAndAreWhatAvroReads() throws IOException {
        var full = new Probe(
                "run", (short) -7, List.of(new Hop(3, 0.25)), Light.AMBER, 1 << 30, 1L << 40, 0.5f, true, List.of(5L));

        byte[] value = bytes(SECOND, full);

        assertThat(SECOND.read(value, 0)).isEqualTo(full);
        assertThat(SECOND.read(bytes(SECOND, PLAIN), 0)).isEqualTo(PLAIN);
        assertThat(new GenericDatumReader<>(SECOND.schema())
                        .read(null, DecoderFactory.get().binaryDecoder(value, null))
                        .toString()
                        .replace('"', '\''))
                .isEqualTo(
                        "{'run': 'run', 'port': -7, 'hops': [{'node': 3, 'delay': 0.25}], 'light': 'AMBER', 'count': 1073741824,"
                                + " 'bits': 1099511627776, 'share': 0.5, 'lost': true, 'sizes': [5]}");
    }

    @Test
    void theEarlierReleaseAndThisOneReadEachOthersEventsWhileNothingNewIsSet() throws IOException {
        var old = new Before.Probe("run", List.of(new Before.Hop(3)), Before.Light.GREEN);

        assertThat(FIRST.holds(PLAIN)).isTrue();
        assertThat(FIRST.fingerprint()).isEqualTo(RELEASED.fingerprint());
        assertThat(FIRST.read(bytes(RELEASED, old), 0)).isEqualTo(PLAIN);
        assertThat(RELEASED.read(bytes(FIRST, PLAIN), 0)).isEqualTo(old);
    }

    @Test
    void theEarlierSchemaIsNotUsedForAnythingThatItWouldLose() {
        assertThat(List.of(
                        probe(new Hop(3, 1.0), Light.GREEN, null),
                        probe(new Hop(3, null), Light.AMBER, null),
                        probe(new Hop(3, null), Light.GREEN, 0)))
                .noneMatch(FIRST::holds)
                .allMatch(SECOND::holds);
    }

    @Test
    void aChangeThatWouldOrphanPublishedEventsIsRefusedByName() {
        assertThatThrownBy(() -> new EventType(Broken.Probe.class, RELEASED.schema()))
                .hasMessageContaining("Probe no longer fits");
        assertThatThrownBy(() -> new EventType(Broken.Table.class, null))
                .hasMessageContaining("cannot hold a java.util.Map");
    }
}
