package io.netloom.report.capture;

import io.netloom.report.capture.CaptureFile.BadLine;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses lines of an ISO time and one or more {@code key=value}. A time without an offset counts as UTC. */
final class SystemLog {
    private static final Pattern LINE =
            Pattern.compile("((\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:[\\d:.,]++)(Z|[-+][\\d:]++)?)\\s++(.+)");
    /** A comma before exactly three digits could be a decimal or a group, so it is refused. */
    private static final Pattern PAIR =
            Pattern.compile("([^=]++)=([-+]?(?:\\d++(?:\\.\\d*+|,(?!\\d{3}$)\\d++)?|\\.\\d++)(?:[eE][-+]?\\d++)?)");

    private final Map<String, List<TimedValue>> series = new LinkedHashMap<>();

    static Map<String, List<TimedValue>> read(List<CaptureFile> parts) {
        var log = new SystemLog();
        parts.forEach(part -> part.eachLine(log::accept));
        log.series.values().forEach(readings -> readings.sort(Comparator.comparing(TimedValue::instant)));
        return log.series;
    }

    private void accept(String text) {
        if (text.startsWith("#")) {
            return;
        }
        Matcher line = LINE.matcher(text);
        if (!line.matches()) {
            throw new BadLine("an ISO time, then key=value");
        }
        Instant instant = instant(line);
        String unread = null;
        for (String word : line.group(4).split("\\s+", -1)) {
            Matcher pair = PAIR.matcher(word);
            if (pair.matches()) {
                double value = Double.parseDouble(pair.group(2).replace(',', '.'));
                series.computeIfAbsent(pair.group(1), key -> new ArrayList<>())
                        .add(new TimedValue(line.group(1), instant, value));
            } else {
                unread = word;
            }
        }
        if (unread != null) {
            throw new BadLine("key=value, with a plain number as the value");
        }
    }

    private static Instant instant(Matcher line) {
        try {
            return LocalDateTime.parse(line.group(2).replace(' ', 'T').replace(',', '.'))
                    .toInstant(line.group(3) == null ? ZoneOffset.UTC : ZoneOffset.of(line.group(3)));
        } catch (DateTimeException e) {
            throw new BadLine("a time such as 2026-01-31T12:00:00Z");
        }
    }
}
