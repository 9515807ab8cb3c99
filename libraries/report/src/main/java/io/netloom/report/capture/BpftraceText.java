package io.netloom.report.capture;

import io.netloom.report.capture.BpfHistogram.HistogramBucket;
import io.netloom.report.capture.CaptureFile.BadLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the output of bpftrace's {@code hist} and {@code lhist}, and passes over whatever else a script prints. */
final class BpftraceText {
    private static final String BOUND = "\\.\\.\\.|-?\\d{1,20}[kmgtpe]?";
    private static final Pattern BUCKET =
            Pattern.compile("(?i)([\\[(]\\s*+(%s)(?:\\s*+,\\s*+(%s))?\\s*+[\\])])\\s++(\\d{1,18})(?:\\s*+\\|.*)?"
                    .formatted(BOUND, BOUND));
    private static final Pattern LOOKS_LIKE_BUCKET = Pattern.compile("[\\[(].*\\|");
    private static final Pattern OPEN_KEY = Pattern.compile("@\\w*+\\[(?!.*\\]:).*");

    private final List<BpfHistogram> histograms = new ArrayList<>();
    private final List<HistogramBucket> buckets = new ArrayList<>();
    private final StringBuilder heading = new StringBuilder();
    private boolean insideKey;

    static List<BpfHistogram> read(CaptureFile part, String text) {
        var maps = new BpftraceText();
        part.eachLine(text, (line, number) -> maps.accept(line));
        maps.endMap();
        return maps.histograms;
    }

    private void accept(String line) {
        Matcher bucket = BUCKET.matcher(line);
        if (line.startsWith("@")) {
            endMap();
            heading.append(line);
            // A key that is a stack trace runs over several lines.
            insideKey = OPEN_KEY.matcher(line).matches();
        } else if (insideKey) {
            heading.append(' ').append(line);
            insideKey = !line.contains("]:");
        } else if (bucket.matches()) {
            if (!heading.toString().endsWith(":")) {
                throw new BadLine("a map's name, such as '@usecs:', before its buckets");
            }
            Double low = bound(bucket.group(2));
            Double high = bucket.group(3) == null ? low : bound(bucket.group(3));
            buckets.add(new HistogramBucket(bucket.group(1), low, high, Long.parseLong(bucket.group(4))));
        } else if (LOOKS_LIKE_BUCKET.matcher(line).matches()) {
            throw new BadLine("a bucket such as '[2K, 4K) 17'");
        }
    }

    private void endMap() {
        if (!buckets.isEmpty()) {
            histograms.add(BpfHistogram.of(heading.substring(0, heading.length() - 1), List.copyOf(buckets)));
        }
        buckets.clear();
        heading.setLength(0);
    }

    private static @Nullable Double bound(String text) {
        if (text.equals("...")) {
            return null;
        }
        int power = "KMGTPE".indexOf(text.toUpperCase(Locale.ROOT).charAt(text.length() - 1)) + 1;
        return Math.scalb(Double.parseDouble(power == 0 ? text : text.substring(0, text.length() - 1)), 10 * power);
    }
}
