package io.netloom.console.tap;

/** One way to show steps. */
interface Printer {
    void print(Tapped tapped);

    /** Whether any of its fields follows from the step's episode. */
    boolean showsEpisodes();

    /** Says something that is not a step. */
    void notice(String text);

    /** Shows what was printed. {@code last} means that nothing will follow. */
    void flush(boolean last);
}
