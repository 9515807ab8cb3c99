package io.netloom.console.terminal;

import java.io.PrintWriter;
import java.time.Duration;

/** One line that is redrawn on a terminal. Elsewhere it is a plain line every few seconds, and a last one. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 16;
    private static final String ERASE = "\r\033[K";
    /** A line that wrapped could not be erased, so wrapping is off while it is drawn. */
    private static final String UNWRAPPED = "\033[?7l%s\033[?7h";

    private final PrintWriter out;
    private final boolean terminal;
    private final long interval;
    private long shownAt;
    private String pending = "";
    private String shown = "";

    public ProgressBar(PrintWriter out) {
        this(out, Terminal.showsErrors());
    }

    ProgressBar(PrintWriter out, boolean terminal) {
        this.out = out;
        this.terminal = terminal;
        this.interval = Duration.ofMillis(terminal ? 100 : 5000).toNanos();
        this.shownAt = System.nanoTime() - interval;
    }

    /** {@code fraction} runs from 0 to 1. */
    public synchronized void show(double fraction, String text) {
        int filled = (int) (Math.max(0, Math.min(1, fraction)) * WIDTH);
        pending = terminal ? "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + text : text;
        if (System.nanoTime() - shownAt >= interval) {
            draw();
        }
    }

    /** Prints a line that stays. */
    public synchronized void note(String line) {
        out.println(terminal ? ERASE + line : line);
        out.flush();
        shown = terminal ? "" : shown;
    }

    private void draw() {
        if (!pending.equals(shown)) {
            out.print(terminal ? ERASE + UNWRAPPED.formatted(pending) : pending + System.lineSeparator());
            out.flush();
            shown = pending;
            shownAt = System.nanoTime();
        }
    }

    @Override
    public synchronized void close() {
        draw();
        if (terminal && !shown.isEmpty()) {
            out.println();
            out.flush();
        }
    }
}
