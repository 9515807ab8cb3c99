package io.netloom.policy.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** What a header says of its message. */
record MessageHeader(String type, String text, List<DeclaredArray> arrays) {
    static final int MOST_BODY_BYTES = 128 << 20;

    private static final ObjectMapper JSON = new ObjectMapper();

    record DeclaredArray(String name, boolean whole, List<Integer> shape, int length) {}

    static MessageHeader parse(byte[] bytes) {
        JsonNode json;
        try {
            json = JSON.readTree(bytes);
        } catch (IOException e) {
            throw new BadMessage(
                    "the header " + Words.quote(new String(bytes, StandardCharsets.UTF_8)) + " is not JSON", e);
        }
        List<DeclaredArray> arrays = new ArrayList<>();
        json.path("arrays").forEach(array -> arrays.add(declared(array)));
        return new MessageHeader(json.path("type").asText(), json.path("text").asText(), arrays);
    }

    private static DeclaredArray declared(JsonNode array) {
        String type = array.path(1).asText();
        List<Integer> shape = new ArrayList<>();
        array.path(2).forEach(size -> shape.add(size.isInt() ? size.intValue() : -1));
        if (!List.of(TypedArray.INT64, TypedArray.FLOAT64).contains(type)
                || !array.path(2).isArray()
                || shape.stream().anyMatch(size -> size < 0)) {
            throw new BadMessage("the array " + Words.quote(array.toString())
                    + " is not [name, type, shape], with the type int64 or float64 and a list of sizes");
        }
        double length = shape.stream().mapToDouble(size -> size).reduce(1, (product, size) -> product * size);
        return new DeclaredArray(
                array.path(0).asText(), type.equals(TypedArray.INT64), List.copyOf(shape), (int) length);
    }

    Message with(byte[] body) {
        long declared = 0;
        for (DeclaredArray array : arrays) {
            declared += (long) Long.BYTES * array.length;
        }
        if (declared != body.length) {
            throw new BadMessage("a body has " + body.length + " bytes, where its header's arrays have " + declared);
        }
        ByteBuffer bytes = ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN);
        List<TypedArray> read = new ArrayList<>(arrays.size());
        for (DeclaredArray array : arrays) {
            read.add(read(array, bytes));
            bytes.position(bytes.position() + Long.BYTES * array.length);
        }
        return new Message(type, text, read);
    }

    private static TypedArray read(DeclaredArray array, ByteBuffer bytes) {
        if (array.whole) {
            long[] values = new long[array.length];
            bytes.asLongBuffer().get(values);
            return new TypedArray.Int64s(array.name, array.shape, values);
        }
        double[] values = new double[array.length];
        bytes.asDoubleBuffer().get(values);
        return new TypedArray.Float64s(array.name, array.shape, values);
    }
}
