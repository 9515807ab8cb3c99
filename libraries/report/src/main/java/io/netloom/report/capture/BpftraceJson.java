package io.netloom.report.capture;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netloom.report.capture.BpfHistogram.HistogramBucket;
import io.netloom.sweep.document.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses the {@code hist} messages of {@code bpftrace -f json}, which {@code lhist} sends too, into what the text form
 * gives. Other messages are passed over unread: some versions write them as invalid JSON.
 */
final class BpftraceJson {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final String OTHER_MAPS = "map|stats|tseries";

    /** A histogram, a map of an unknown type, or {@code data}, which comes first once a formatter has sorted the keys. */
    private static final Pattern MESSAGE = Pattern.compile("\\{\\s*+(?:\"type\"\\s*+:\\s*+(?:\"hist\"|(?!\"(?:"
            + OTHER_MAPS + ")\")[^,{}]{0,80}+,\\s*+\"data\"\\s*+:\\s*+\\{\\s*+\"@)|\"data\"\\s*+:)");

    /** A number that a double cannot hold comes in quotes. */
    private static final Pattern BOUND = Pattern.compile("-?\\d{1,20}");

    private static final Pattern COUNT = Pattern.compile("\\d{1,18}");
    private static final String SUFFIXES = "KMGTPE";

    private record PrintedMap(String name, JsonNode buckets) {}

    private final CaptureFile part;
    private final List<BpfHistogram> histograms = new ArrayList<>();
    private int line = 1;

    private BpftraceJson(CaptureFile part) {
        this.part = part;
    }

    static List<BpfHistogram> read(CaptureFile part, String text) {
        var json = new BpftraceJson(part);
        char[] characters = text.toCharArray();
        int counted = 0;
        Matcher message = MESSAGE.matcher(text);
        for (int from = 0; from < characters.length && message.find(from); ) {
            for (; counted < message.start(); counted++) {
                json.line += characters[counted] == '\n' ? 1 : 0;
            }
            from = Math.max(message.end(), json.message(characters, message.start()));
        }
        return json.histograms;
    }

    /** Returns where to look for the next one. */
    private int message(char[] text, int start) {
        try (JsonParser parser = JSON.createParser(text, start, text.length - start)) {
            try {
                histMaps(parser).forEach(this::add);
                return start + (int) parser.currentLocation().getCharOffset();
            } catch (JsonProcessingException e) {
                part.warn(line, "begins a message that " + JsonFaults.describe(e));
                // A message that was cut short shows only once the next one's line has begun.
                JsonLocation fault = parser.currentLocation();
                return start + (int) fault.getCharOffset() - (fault.getLineNr() > 1 ? fault.getColumnNr() : 0);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<PrintedMap> histMaps(JsonParser parser) throws IOException {
        var maps = new ArrayList<PrintedMap>();
        String type = "";
        parser.nextToken();
        for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
            if (parser.nextToken() == JsonToken.START_OBJECT && field.equals("data")) {
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    readMap(parser, name, maps);
                }
            } else {
                type = field.equals("type") ? parser.getText() : type;
                parser.skipChildren();
            }
        }
        if (type.equals("hist")) {
            return maps;
        }
        if (!type.matches(OTHER_MAPS)
                && maps.stream().anyMatch(map -> map.name().startsWith("@"))) {
            part.warn(
                    line,
                    "expected a map whose \"type\" is hist, map, stats or tseries, but found: " + Words.quote(type));
        }
        return List.of();
    }

    /** Token by token, because two addresses can print as one key, and a tree would keep only the last. */
    private static void readMap(JsonParser parser, String name, List<PrintedMap> into) throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            into.add(new PrintedMap(name, JSON.readTree(parser)));
            return;
        }
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            String asInText = key.replaceAll("\n\\s*+", " ").replaceAll(",(?! )", ", ");
            into.add(new PrintedMap(name + "[" + asInText + "]", JSON.readTree(parser)));
        }
    }

    private void add(PrintedMap map) {
        var buckets = new ArrayList<HistogramBucket>();
        for (JsonNode json : map.buckets().isArray() ? map.buckets() : List.of(map.buckets())) {
            HistogramBucket bucket = bucket(json);
            if (bucket == null) {
                part.warn(
                        line,
                        "expected buckets such as {\"min\": 2, \"max\": 3, \"count\": 17} in " + Words.quote(map.name())
                                + ", but found: " + CaptureFile.excerpt(json.toString()));
            } else {
                buckets.add(bucket);
            }
        }
        if (!buckets.isEmpty()) {
            histograms.add(BpfHistogram.of(map.name(), buckets));
        }
    }

    /** {@code max} is the last value in the bucket, where the text form gives the first one past it. */
    private static @Nullable HistogramBucket bucket(JsonNode json) {
        BigInteger min = bound(json.path("min"));
        BigInteger max = bound(json.path("max"));
        int known = 1 + (min == null ? 0 : 1) + (max == null ? 0 : 1);
        if (!COUNT.matcher(json.path("count").asText()).matches() || known == 1 || known != json.size()) {
            return null;
        }
        long count = Long.parseLong(json.path("count").asText());
        if (min != null && max != null && min.compareTo(max) >= 0) {
            return min.equals(max)
                    ? new HistogramBucket("[" + min + "]", min.doubleValue(), min.doubleValue(), count)
                    : null;
        }
        BigInteger past = max == null ? null : max.add(BigInteger.ONE);
        return new HistogramBucket(
                (min == null ? "(..." : "[" + abbreviated(min)) + ", " + (past == null ? "..." : abbreviated(past))
                        + ")",
                min == null ? null : min.doubleValue(),
                past == null ? null : past.doubleValue(),
                count);
    }

    private static @Nullable BigInteger bound(JsonNode json) {
        return BOUND.matcher(json.asText()).matches() ? new BigInteger(json.asText()) : null;
    }

    private static String abbreviated(BigInteger bound) {
        int power = Math.min(bound.getLowestSetBit() / 10, SUFFIXES.length());
        return power == 0 ? bound.toString() : bound.shiftRight(10 * power).toString() + SUFFIXES.charAt(power - 1);
    }
}
