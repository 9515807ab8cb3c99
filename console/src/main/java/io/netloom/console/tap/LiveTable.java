package io.netloom.console.tap;

import com.fasterxml.jackson.databind.util.RawValue;
import io.netloom.schemas.telemetry.PacketStep;
import io.netloom.schemas.telemetry.Step;
import io.netloom.schemas.telemetry.StepEvent;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The latest step of each episode and router, redrawn in place on a terminal. */
final class LiveTable implements Printer {
    /** Each engine's fit a terminal of 80 columns. */
    private static final List<StepField> SLOTTED_FIELDS =
            List.of(StepField.OFFERED, StepField.DELIVERED, StepField.DROPPED, StepField.QUEUED, StepField.MEAN_DELAY);

    private static final List<StepField> PACKET_FIELDS =
            List.of(StepField.THROUGHPUT, StepField.DROPPED, StepField.QUEUED, StepField.MEAN_DELAY);

    private static final int MOST_ROWS = 16;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final String NO_WRAP = "\u001b[?7l";
    private static final String WRAP = "\u001b[?7h";
    private static final String CLEAR_BELOW = "\u001b[J";

    private record Key(String run, int episode, String router) {}

    private final Map<Key, Tapped> rows = new LinkedHashMap<>();
    private final Set<StepField> columns =
            new LinkedHashSet<>(List.of(StepField.EPISODE_ID, StepField.ROUTER, StepField.STEP));
    private final boolean choosesFields;
    private final PrintWriter out;
    private int linesDrawn;
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;
    private boolean changed;

    /** With no {@code fields}, it shows the usual ones of each engine that it meets. */
    LiveTable(List<StepField> fields, PrintWriter out) {
        choosesFields = fields.isEmpty();
        columns.addAll(fields);
        this.out = out;
    }

    @Override
    public void print(Tapped tapped) {
        StepEvent step = tapped.step();
        if (choosesFields) {
            columns.addAll(step instanceof PacketStep ? PACKET_FIELDS : SLOTTED_FIELDS);
        }
        rows.put(new Key(step.run(), step.episodeId(), step.router()), tapped);
        if (rows.size() > MOST_ROWS) {
            rows.remove(rows.keySet().iterator().next());
        }
        changed = true;
    }

    @Override
    public boolean showsEpisodes() {
        return !Collections.disjoint(columns, StepField.OF_EPISODE);
    }

    @Override
    public void notice(String text) {
        out.append(erase()).append(text).append('\n').flush();
        linesDrawn = 0;
        changed = !rows.isEmpty();
    }

    @Override
    public void flush(boolean last) {
        if (!changed || (!last && System.nanoTime() - drawnAt < REDRAW_NANOS)) {
            return;
        }
        List<StringBuilder> lines =
                Stream.generate(StringBuilder::new).limit(rows.size() + 1L).toList();
        for (StepField column : columns) {
            List<String> cells = Stream.concat(
                            Stream.of(column.id()), rows.values().stream().map(row -> cell(column, row)))
                    .toList();
            int width =
                    Math.max(6, cells.stream().mapToInt(String::length).max().orElse(0));
            for (int i = 0; i < cells.size(); i++) {
                String padding = " ".repeat(width - cells.get(i).length());
                lines.get(i).append(column == StepField.ROUTER ? cells.get(i) + padding : padding + cells.get(i));
                lines.get(i).append("  ");
            }
        }
        // A wrapped line would take more rows than the next redraw goes back over.
        var text = new StringBuilder(erase()).append(NO_WRAP);
        lines.forEach(line -> text.append(line.toString().stripTrailing()).append('\n'));
        out.append(text.append(WRAP)).flush();
        linesDrawn = lines.size();
        drawnAt = System.nanoTime();
        changed = false;
    }

    private String erase() {
        return linesDrawn == 0 ? "" : "\u001b[" + linesDrawn + "A\r" + CLEAR_BELOW;
    }

    private static String cell(StepField column, Tapped row) {
        Object value = column.of(row).orElse("-");
        if (column == StepField.THROUGHPUT && value instanceof Double rate) {
            return String.format(Locale.ROOT, "%.2f Mbit/s", rate / 1e6);
        } else if (row.step() instanceof PacketStep && value instanceof Float delay && !delay.isNaN()) {
            return String.format(Locale.ROOT, "%.3f ms", delay * 1e3);
        }
        return cell(value);
    }

    private static String cell(Object value) {
        if (value instanceof Float number) {
            return number.isNaN() ? "-" : String.format(Locale.ROOT, "%.2f", number);
        } else if (value instanceof short[] list) {
            return "max "
                    + IntStream.range(0, list.length).map(i -> list[i]).max().orElse(0);
        } else if (value instanceof int[] list) {
            return "max " + Arrays.stream(list).max().orElse(0);
        } else if (value instanceof long[] list) {
            return "max " + Arrays.stream(list).max().orElse(0);
        } else if (value instanceof double[] list) {
            return "max " + Math.round(Arrays.stream(list).max().orElse(0));
        } else if (value instanceof RawValue) {
            return "{...}";
        } else if (value instanceof float[] field) {
            return field.length + " values";
        } else if (value instanceof Step.TrackedFlows flows) {
            return flows.offered().length + " flows";
        }
        return value.toString().replaceAll("\\p{Cc}", "?");
    }
}
