package io.netloom.policy.protocol;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Turns messages into bytes. One observation has the header of the last, so that is kept. */
public final class MessageEncoder {
    private static final byte[] MARK = Message.MARK.getBytes(StandardCharsets.US_ASCII);

    private Message last = Message.of("");
    private byte[] header = headerOf(last);

    public byte[] encode(Message message) {
        if (!hasLastHeader(message)) {
            last = message;
            header = headerOf(message);
        }
        int bodyBytes = 0;
        for (TypedArray array : message.arrays()) {
            bodyBytes += Long.BYTES * array.length();
        }
        ByteBuffer bytes = ByteBuffer.allocate(Message.PREFIX_BYTES + header.length + bodyBytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(MARK)
                .putInt(header.length)
                .putInt(bodyBytes)
                .put(header);
        for (TypedArray array : message.arrays()) {
            array.writeTo(bytes);
        }
        return bytes.array();
    }

    private boolean hasLastHeader(Message message) {
        List<TypedArray> now = message.arrays();
        List<TypedArray> then = last.arrays();
        boolean same =
                message.type().equals(last.type()) && message.text().equals(last.text()) && now.size() == then.size();
        for (int i = 0; same && i < now.size(); i++) {
            same = now.get(i).name().equals(then.get(i).name())
                    && now.get(i).type().equals(then.get(i).type())
                    && now.get(i).shape().equals(then.get(i).shape());
        }
        return same;
    }

    private static byte[] headerOf(Message message) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("type", message.type());
        if (!message.text().isEmpty()) {
            json.put("text", message.text());
        }
        ArrayNode arrays = json.putArray("arrays");
        for (TypedArray array : message.arrays()) {
            ArrayNode shape =
                    arrays.addArray().add(array.name()).add(array.type()).addArray();
            array.shape().forEach(shape::add);
        }
        return json.toString().getBytes(StandardCharsets.UTF_8);
    }
}
