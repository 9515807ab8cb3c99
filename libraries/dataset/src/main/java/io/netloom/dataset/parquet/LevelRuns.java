package io.netloom.dataset.parquet;

/** A page's repetition or definition levels, written as runs, so that a list costs the same whatever its length. */
final class LevelRuns {
    private final Bytes runs = new Bytes();
    private int level;
    private int length;

    void add(int next, int times) {
        if (next != level && times > 0) {
            endRun();
            level = next;
        }
        length += times;
    }

    /** Moves the levels to the page, after their length in bytes. */
    void drainTo(Bytes page) {
        endRun();
        page.writeInt(runs.size);
        page.write(runs.array, 0, runs.size);
        runs.size = 0;
    }

    private void endRun() {
        if (length > 0) {
            runs.writeVarint(length << 1);
            runs.write(level);
            length = 0;
        }
    }
}
