package io.netloom.console.tap;

/** One way to show steps. */
interface Printer {
    void print(Tapped tapped);

    /** Says something that is not a step. */
    void notice(String text);

    /** Shows what was printed. {@code last} means that nothing will follow. */
    void flush(boolean last);
}
