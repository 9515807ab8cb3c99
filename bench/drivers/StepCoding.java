import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.avro.EventType;
import io.netloom.schemas.telemetry.Step;
import io.netloom.sweep.SweepFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@code StepCoding SWEEP EVENTS netloom|avro PASSES} encodes the recorded steps in each even pass and decodes them in each
 * odd one. It prints the number of steps, and then the passes' times.
 */
public final class StepCoding {
    interface StepCodec {
        void write(Step step, OutputStream out) throws IOException;

        Step read(byte[] bytes) throws IOException;
    }

    private record ProductCodec(EventType type) implements StepCodec {
        @Override
        public void write(Step step, OutputStream out) throws IOException {
            type.write(step, out);
        }

        @Override
        public Step read(byte[] bytes) {
            return (Step) type.read(bytes, 0);
        }
    }

    /** Keeps the compiler from leaving out a step that nothing uses. */
    static volatile Step decoded;

    public static void main(String[] args) throws IOException {
        List<Step> steps = new ArrayList<>();
        int episodes = SweepFile.read(Path.of(args[0])).plan().episodes();
        for (int id = 0; id < episodes; id++) {
            RecordEvents.read(Path.of(args[1]), id).stream()
                    .filter(Step.class::isInstance)
                    .forEach(event -> steps.add((Step) event));
        }
        StepCodec product = new ProductCodec(EventCatalogue.of(steps.get(0)));
        StepCodec codec = args[2].equals("netloom") ? product : new BinaryStepCodec();
        List<byte[]> values = new ArrayList<>();
        for (Step step : steps) {
            byte[] value = encode(product, step);
            if (!Arrays.equals(value, encode(codec, step))
                    || !Arrays.equals(value, encode(product, codec.read(value)))) {
                throw new IllegalStateException(args[2] + " differs at step " + values.size());
            }
            values.add(value);
        }
        System.out.println(steps.size());
        System.gc();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Passes.time(Integer.parseInt(args[3]), pass -> {
            for (int i = 0; i < steps.size(); i++) {
                if (pass % 2 == 0) {
                    out.reset();
                    codec.write(steps.get(i), out);
                } else {
                    decoded = codec.read(values.get(i));
                }
            }
        });
    }

    private static byte[] encode(StepCodec codec, Step step) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        codec.write(step, out);
        return out.toByteArray();
    }
}
