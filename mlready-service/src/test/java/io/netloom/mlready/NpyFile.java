package io.netloom.mlready;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** A float32 array's shape, as its header writes it, and its values. NumPy itself reads them in {@link NumpyTest}. */
record NpyFile(String shape, float[] values) {
    static NpyFile read(Path file) throws IOException {
        var bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        int start = 10 + bytes.getShort(8);
        var header = new String(bytes.array(), 10, start - 10, US_ASCII);
        var values = new float[(bytes.limit() - start) / Float.BYTES];
        bytes.position(start).asFloatBuffer().get(values);
        return new NpyFile(header.replaceAll("(?s).*\\((.*),\\).*", "$1"), values);
    }
}
