package io.netloom.console.inspect;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Columns of text for a terminal: names to the left, and then figures to the right. */
final class TextTable {
    private final int names;
    private final List<List<String>> rows = new ArrayList<>();

    TextTable(int names, List<String> heading) {
        this.names = names;
        rows.add(heading);
    }

    void add(List<String> row) {
        rows.add(row);
    }

    void print(PrintWriter out) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(i < names ? row.get(i) + padding : padding + row.get(i))
                        .append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
