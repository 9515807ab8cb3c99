package io.netloom.report.capture;

import io.netloom.report.capture.CaptureFile.BadLine;
import io.netloom.report.capture.Prometheus.MetricSample;
import java.util.ArrayList;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses Prometheus's text format, and OpenMetrics. Timestamps and exemplars are dropped. */
final class PrometheusText {
    private static final Pattern NAME = Pattern.compile("[a-zA-Z_:][\\w:]*");
    private static final Pattern VALUE = Pattern.compile("(\\S++)(?:\\s++-?[\\d.]++(?:[eE][-+]?\\d++)?)?(?:\\s++#.*)?");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?");

    private final String line;
    private int at;

    private PrometheusText(String line) {
        this.line = line;
    }

    static @Nullable Prometheus read(CaptureFile part) {
        var samples = new ArrayList<MetricSample>();
        var histograms = new PrometheusHistograms();
        part.eachLine(line -> {
            if (!line.startsWith("#")) {
                MetricSample sample = new PrometheusText(line).sample();
                histograms.add(sample);
                samples.add(sample);
            }
        });
        if (samples.isEmpty()) {
            part.warnHoldsNo("Prometheus samples");
            return null;
        }
        return new Prometheus(histograms.summaries(), samples);
    }

    static double number(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            case "nan" -> Double.NaN;
            default -> {
                if (!DECIMAL.matcher(text).matches()) {
                    throw new BadLine("a number such as 1.5, +Inf or NaN");
                }
                yield Double.parseDouble(text);
            }
        };
    }

    private MetricSample sample() {
        String name = line.startsWith("{") ? "" : name();
        var labels = new TreeMap<String, String>();
        for (boolean open = skip('{'); open && !skip('}'); skip(',')) {
            String key = name();
            if (skip('=')) {
                labels.put(key, quoted());
            } else if (name.isEmpty()) {
                name = key;
            } else {
                throw new BadLine("'=' after the label " + key);
            }
        }
        Matcher value = VALUE.matcher(line.substring(at).strip());
        if (name.isEmpty() || !value.matches()) {
            throw new BadLine("a name, any labels and a value");
        }
        return new MetricSample(name, labels, number(value.group(1)));
    }

    private String name() {
        if (peek('"')) {
            return quoted();
        }
        Matcher name = NAME.matcher(line).region(at, line.length());
        if (!name.lookingAt()) {
            throw new BadLine("a name at column " + (at + 1));
        }
        at = name.end();
        return name.group();
    }

    private String quoted() {
        var text = new StringBuilder();
        for (boolean open = skip('"'); open && at < line.length(); ) {
            char next = line.charAt(at++);
            if (next == '"') {
                return text.toString();
            }
            if (next == '\\' && at < line.length() && "\\\"n".indexOf(line.charAt(at)) >= 0) {
                next = line.charAt(at) == 'n' ? '\n' : line.charAt(at);
                at++;
            }
            text.append(next);
        }
        throw new BadLine("a label's value in double quotes");
    }

    private boolean skip(char expected) {
        boolean found = peek(expected);
        at += found ? 1 : 0;
        return found;
    }

    private boolean peek(char expected) {
        while (at < line.length() && Character.isWhitespace(line.charAt(at))) {
            at++;
        }
        return at < line.length() && line.charAt(at) == expected;
    }
}
