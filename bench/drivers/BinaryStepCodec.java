import io.netloom.schemas.telemetry.Step;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.util.Utf8;

/** A step through Avro's encoder and decoder at their best: buffered, reused, and with no schema, reflection or boxing. */
final class BinaryStepCodec implements StepCoding.StepCodec {
    private final Utf8 text = new Utf8();
    private BinaryEncoder out;
    private BinaryDecoder in;

    @Override
    public void write(Step step, OutputStream stream) throws IOException {
        out = EncoderFactory.get().binaryEncoder(stream, out);
        out.writeString(step.run());
        out.writeInt(step.episodeId());
        out.writeString(step.router());
        out.writeInt(step.step());
        out.writeInt(step.offered());
        out.writeInt(step.admitted());
        out.writeInt(step.delivered());
        out.writeInt(step.dropped());
        out.writeInt(step.queued());
        out.writeInt(step.inTransit());
        out.writeFloat(step.meanDelay());
        out.writeInt(step.routeChanges());
        write(step.queueDepth());
        write(step.nodeDropped());
        write(step.loadUv());
        write(step.loadVu());
        write(step.flows().mmppState());
        write(step.flows().offered());
        write(step.flows().admitted());
        write(step.flows().delivered());
        write(step.flows().dropped());
        write(step.flows().queued());
        write(step.flows().inTransit());
        write(step.flows().meanDelay());
        write(step.flows().routeChanges());
        write(step.potential());
        out.flush();
    }

    @Override
    public Step read(byte[] bytes) throws IOException {
        in = DecoderFactory.get().binaryDecoder(bytes, in);
        return new Step(
                in.readString(text).toString(),
                in.readInt(),
                in.readString(text).toString(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readInt(),
                in.readFloat(),
                in.readInt(),
                shorts(),
                shorts(),
                shorts(),
                shorts(),
                new Step.TrackedFlows(shorts(), ints(), ints(), ints(), ints(), ints(), ints(), floats(), ints()),
                floats());
    }

    private void write(short[] values) throws IOException {
        out.setItemCount(values.length);
        for (short value : values) {
            out.writeInt(value);
        }
        out.writeArrayEnd();
    }

    private short[] shorts() throws IOException {
        short[] values = new short[(int) in.readArrayStart()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (short) in.readInt();
        }
        endArray(values.length);
        return values;
    }

    private void write(int[] values) throws IOException {
        out.setItemCount(values.length);
        for (int value : values) {
            out.writeInt(value);
        }
        out.writeArrayEnd();
    }

    private int[] ints() throws IOException {
        int[] values = new int[(int) in.readArrayStart()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readInt();
        }
        endArray(values.length);
        return values;
    }

    private void write(float[] values) throws IOException {
        out.setItemCount(values.length);
        for (float value : values) {
            out.writeFloat(value);
        }
        out.writeArrayEnd();
    }

    private float[] floats() throws IOException {
        float[] values = new float[(int) in.readArrayStart()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readFloat();
        }
        endArray(values.length);
        return values;
    }

    private void endArray(int length) throws IOException {
        if (length > 0 && in.arrayNext() != 0) {
            throw new IOException("an array has a second block");
        }
    }
}
