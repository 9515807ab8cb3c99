package io.netloom.console.tap;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One JSON object for each step. */
record JsonLines(List<StepField> fields, PrintWriter out, PrintWriter err) implements Printer {

    @Override
    public void print(Tapped tapped) {
        Map<String, Object> values = new LinkedHashMap<>();
        fields.forEach(field -> field.of(tapped).ifPresent(value -> values.put(field.id(), value)));
        out.append(EventJson.of(values)).append('\n');
    }

    @Override
    public boolean showsEpisodes() {
        return !Collections.disjoint(fields, StepField.OF_EPISODE);
    }

    @Override
    public void notice(String text) {
        err.println(text);
        err.flush();
    }

    @Override
    public void flush(boolean last) {
        out.flush();
    }
}
