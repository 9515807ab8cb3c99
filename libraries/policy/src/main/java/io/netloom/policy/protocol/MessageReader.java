package io.netloom.policy.protocol;

import io.netloom.sweep.document.Words;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Reads messages. It throws {@link EOFException} when the other side is gone, and {@link BadMessage} at anything else. */
public final class MessageReader {
    private static final byte[] MARK = Message.MARK.getBytes(StandardCharsets.US_ASCII);
    private static final int MOST_HEADER_BYTES = 1 << 20;
    private static final int SHOWN_BYTES = 80;

    private final BufferedInputStream in;
    private byte[] headerBytes = {};
    private MessageHeader header = new MessageHeader("", "", List.of());

    public MessageReader(InputStream in) {
        this.in = new BufferedInputStream(in);
    }

    /** Passes on whatever comes before the next message. */
    public void skipText(OutputStream text) throws IOException {
        for (int next = peek(); next != MARK[0]; next = peek()) {
            text.write(in.read());
        }
    }

    public Message read() throws IOException {
        // One byte tells, since printed text may be shorter than a prefix.
        if (peek() != MARK[0]) {
            throw new BadMessage(Words.quote(printedLine())
                    + " came in place of a message. Print to standard error, not to standard output");
        }
        byte[] prefix = exactly(Message.PREFIX_BYTES);
        if (!Arrays.equals(prefix, 0, MARK.length, MARK, 0, MARK.length)) {
            throw new BadMessage("a message does not begin with a zero byte and NL1");
        }
        ByteBuffer lengths =
                ByteBuffer.wrap(prefix).order(ByteOrder.LITTLE_ENDIAN).position(MARK.length);
        int headerLength = atMost("header", lengths.getInt(), MOST_HEADER_BYTES);
        int bodyLength = atMost("body", lengths.getInt(), MessageHeader.MOST_BODY_BYTES);
        byte[] bytes = exactly(headerLength);
        if (!Arrays.equals(bytes, headerBytes)) {
            header = MessageHeader.parse(bytes);
            headerBytes = bytes;
        }
        return header.with(exactly(bodyLength));
    }

    /** Only the first line, since what has come after it by now depends on timing. */
    private String printedLine() throws IOException {
        String text = new String(in.readNBytes(Math.min(in.available(), SHOWN_BYTES)), StandardCharsets.UTF_8);
        return text.stripLeading().split("[\\n\\x00]", 2)[0].strip();
    }

    private static int atMost(String part, int length, int most) {
        if (length < 0 || length > most) {
            throw new BadMessage("a message's " + part + " has " + Integer.toUnsignedString(length)
                    + " bytes; the limit is " + (most >> 20) + " MB");
        }
        return length;
    }

    private int peek() throws IOException {
        in.mark(1);
        int next = in.read();
        if (next < 0) {
            throw new EOFException();
        }
        in.reset();
        return next;
    }

    private byte[] exactly(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }
}
