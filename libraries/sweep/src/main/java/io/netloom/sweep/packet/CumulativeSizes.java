package io.netloom.sweep.packet;

import io.netloom.schemas.spec.TransferTraffic.TransferSizes;
import io.netloom.sweep.formats.SizeTable.SizePoint;
import io.netloom.sweep.key.Decimals;
import java.util.List;
import java.util.Locale;

/** The rules of a table of transfer sizes, in a sweep as in a file. Its shares are percent, or fractions if the last is 1. */
final class CumulativeSizes {
    static final long MOST_BYTES = 1_000_000_000_000L;

    /** Each of a job's episodes carries the table. */
    private static final int MOST_POINTS = 2000;

    private CumulativeSizes() {}

    /** Checks points, of which there is at least one. */
    static TransferSizes of(List<SizePoint> points) {
        if (points.size() > MOST_POINTS) {
            throw points.get(MOST_POINTS)
                    .error()
                    .apply(String.format(
                            Locale.ROOT, "the table has %,d rows; the limit is %,d", points.size(), MOST_POINTS));
        }
        for (int at = 0; at < points.size(); at++) {
            check(points.get(at), points.get(Math.max(0, at - 1)));
        }
        SizePoint last = points.get(points.size() - 1);
        if (last.share() != 100 && last.share() != 1) {
            throw last.error()
                    .apply("the last share is " + written(last.share())
                            + ". The second column is cumulative, and ends at 100, or as fractions at 1");
        }
        if (last.bytes() < 1) {
            throw last.error().apply("the largest size is 0, and a transfer has at least 1 byte");
        }
        int digits = last.share() == 1 ? 2 : 0;
        return TransferSizes.table(
                points.stream().mapToDouble(SizePoint::bytes).toArray(),
                points.stream()
                        .mapToDouble(point -> Decimals.of(point.share())
                                .movePointRight(digits)
                                .doubleValue())
                        .toArray());
    }

    private static void check(SizePoint point, SizePoint before) {
        if (!(point.bytes() >= 0 && point.bytes() <= (double) MOST_BYTES)
                || point.bytes() != Math.rint(point.bytes())) {
            throw point.error()
                    .apply(String.format(
                            Locale.ROOT,
                            "the size is %s; expected a whole number of bytes, from 0 to %,d",
                            written(point.bytes()),
                            MOST_BYTES));
        }
        if (!(point.share() >= 0 && point.share() <= 100)) {
            throw point.error()
                    .apply("the share is " + written(point.share())
                            + "; expected a percent from 0 to 100, after the size");
        }
        if (point.bytes() < before.bytes() || point.share() < before.share()) {
            throw point.error()
                    .apply(written(point.bytes()) + " " + written(point.share()) + " follows " + written(before.bytes())
                            + " " + written(before.share()) + ". Neither sizes nor their cumulative shares may fall");
        }
    }

    private static String written(double value) {
        return Math.abs(value) < 1e18 ? Decimals.of(value).toPlainString() : Double.toString(value);
    }
}
