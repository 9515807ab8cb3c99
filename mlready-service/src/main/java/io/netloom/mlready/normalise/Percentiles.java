package io.netloom.mlready.normalise;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Exact percentiles in a few megabytes. Each pass over the values counts them into 65,536 bins within the ranges that
 * hold a wanted rank, and goes on with the bins that hold one. A range that is small enough is sorted instead. Doubles
 * have 64 bits, so four passes always do, and two usually.
 */
final class Percentiles {
    private static final int BITS = 16;
    private static final int BINS = 1 << BITS;

    private Percentiles() {}

    /** Interpolates linearly between ranks, as NumPy does. The moments are those of the values, and not empty. */
    static double[] of(Values values, Moments moments, double... percents) throws IOException {
        long last = moments.count() - 1;
        double[] places = Arrays.stream(percents).map(it -> last * (it / 100)).toArray();
        var ranks = new TreeSet<Long>();
        for (double place : places) {
            ranks.add((long) Math.floor(place));
            ranks.add((long) Math.ceil(place));
        }
        var found = new HashMap<Long, Double>();
        var whole = new ValueRange(key(moments.minimum()), key(moments.maximum()), 0, moments.count());
        whole.ranks.addAll(ranks);
        for (var open = List.of(whole); !open.isEmpty(); ) {
            open = narrow(values, open, found);
        }
        return Arrays.stream(places).map(place -> interpolate(place, found)).toArray();
    }

    private static List<ValueRange> narrow(Values values, List<ValueRange> ranges, Map<Long, Double> found)
            throws IOException {
        values.scan(block -> ranges.forEach(range -> range.add(block)));
        var narrower = new ArrayList<ValueRange>();
        ranges.forEach(range -> range.resolve(found, narrower));
        return narrower;
    }

    private static double interpolate(double place, Map<Long, Double> byRank) {
        double below = byRank.getOrDefault((long) Math.floor(place), Double.NaN);
        double above = byRank.getOrDefault((long) Math.ceil(place), Double.NaN);
        double share = place - Math.floor(place);
        return share < 0.5 ? below + ((above - below) * share) : above - ((above - below) * (1 - share));
    }

    /** Orders as the doubles do, with one zero. NaN and the infinities fall outside the range of all finite values. */
    private static long key(double value) {
        return flip(Double.doubleToRawLongBits(value + 0.0));
    }

    private static long flip(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }

    /** The keys from {@code low} to {@code high}, which have {@code before} smaller ones. */
    private static final class ValueRange {
        private final long low;
        private final long high;
        private final long before;
        private final int shift;
        private final boolean small;
        private final List<Long> ranks = new ArrayList<>();
        /** The keys themselves if the range is small, and else the count of each bin. */
        private final long[] cells;

        private int filled;
        private long least = Long.MAX_VALUE;
        private long greatest = Long.MIN_VALUE;

        ValueRange(long low, long high, long before, long count) {
            this.low = low;
            this.high = high;
            this.before = before;
            shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(high - low) - BITS);
            small = count <= BINS;
            cells = new long[small ? (int) count : BINS];
        }

        void add(double[] block) {
            for (double value : block) {
                long key = key(value);
                if (key < low || key > high) {
                    continue;
                }
                least = Math.min(least, key);
                greatest = Math.max(greatest, key);
                if (small) {
                    cells[filled++] = key;
                } else {
                    cells[(int) ((key - low) >>> shift)]++;
                }
            }
        }

        void resolve(Map<Long, Double> found, List<ValueRange> narrower) {
            if (small || least == greatest) {
                Arrays.sort(cells, 0, filled);
                ranks.forEach(rank -> found.put(rank, value(small ? cells[(int) (rank - before)] : least)));
                return;
            }
            var bins = new TreeMap<Integer, ValueRange>();
            int bin = 0;
            long passed = before;
            for (long rank : ranks) {
                while (passed + cells[bin] <= rank) {
                    passed += cells[bin++];
                }
                long start = low + ((long) bin << shift);
                if (shift == 0) {
                    found.put(rank, value(start));
                    continue;
                }
                long end = Math.min(high, start + (1L << shift) - 1);
                var inner = new ValueRange(start, end, passed, cells[bin]);
                bins.computeIfAbsent(bin, unused -> inner).ranks.add(rank);
            }
            narrower.addAll(bins.values());
        }

        private static double value(long key) {
            return Double.longBitsToDouble(flip(key));
        }
    }
}
