package io.netloom.schemas.avro;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.EncoderFactory;
import org.junit.jupiter.api.Test;

class AvroInputTest {
    private static final short[] EDGES = {-1, -64, -65, 63, 64, 127, 128, Short.MIN_VALUE, Short.MAX_VALUE};

    @Test
    void runsOfSmallCountsWithOthersAmongThemAreReadAsAvroWroteThem() throws IOException {
        var random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            var values = new short[random.nextInt(40)];
            var bytes = new ByteArrayOutputStream();
            Encoder avro = EncoderFactory.get().directBinaryEncoder(bytes, null);
            for (int i = 0; i < values.length; i++) {
                values[i] = random.nextInt(10) == 0 ? EDGES[random.nextInt(EDGES.length)] : (short) random.nextInt(64);
                avro.writeInt(values[i]);
            }
            var in = new AvroInput(bytes.toByteArray(), 0);
            var read = new short[values.length];

            in.readShorts(read, 0);

            assertThat(read).isEqualTo(values);
            assertThat(in.remaining()).isZero();
        }
    }
}
