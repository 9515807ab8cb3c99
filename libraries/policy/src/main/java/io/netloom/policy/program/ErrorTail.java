package io.netloom.policy.program;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The last bytes that a program printed. They fit a run's status, with the sentence before them. */
final class ErrorTail extends OutputStream {
    private static final int KEPT = 1400;

    private final byte[] ring = new byte[KEPT];
    private long written;

    @Override
    public synchronized void write(int next) {
        ring[(int) (written++ % KEPT)] = (byte) next;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        for (int at = Math.max(0, length - KEPT - 1); at < length; at++) {
            write(bytes[offset + at]);
        }
    }

    /** Without a line that is cut short, or anything that a terminal would obey. */
    synchronized String text() {
        byte[] last = new byte[(int) Math.min(written, KEPT)];
        for (int at = 0; at < last.length; at++) {
            last[at] = ring[(int) ((written - last.length + at) % KEPT)];
        }
        String text = new String(last, StandardCharsets.UTF_8)
                .replaceAll("\r\n?", "\n")
                .replaceAll("\u001b\\[[0-9;]*m|[\\p{Cc}&&[^\n\t]]", "")
                .stripTrailing();
        return written > KEPT ? text.substring(text.indexOf('\n') + 1) : text;
    }
}
