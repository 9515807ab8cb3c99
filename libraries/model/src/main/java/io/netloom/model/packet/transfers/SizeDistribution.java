package io.netloom.model.packet.transfers;

import io.netloom.schemas.spec.TransferTraffic;

/** The sizes of transfers that end. A draw is rounded up to whole bytes, and is at least 1. */
public record SizeDistribution(TransferTraffic.TransferSizes sizes) {
    /** The mean of the bits on the wire is taken over this many evenly spaced quantiles. */
    private static final int QUANTILES = 256;

    /** The size that this share of transfers does not exceed. */
    long quantile(double share) {
        double bytes = sizes.law() == TransferTraffic.SizeLaw.PARETO ? ofPareto(share) : ofTable(100 * share);
        return Math.max(1, (long) Math.ceil(bytes));
    }

    /** Of one transfer's segments with their headers, if none is sent twice. */
    public double meanBits(TransferTraffic.TcpSettings tcp) {
        // A heavy tail slips between quantiles, so they only give what rounding up adds, which is bounded.
        double rounding = 0;
        for (int at = 0; at < QUANTILES; at++) {
            long bytes = quantile((at + 0.5) / QUANTILES);
            rounding += (double) tcp.segments(bytes) - (double) bytes / tcp.mss();
        }
        double bytes = Math.max(1, sizes.law() == TransferTraffic.SizeLaw.PARETO ? meanOfPareto() : meanOfTable());
        double segments = bytes / tcp.mss() + rounding / QUANTILES;
        return Byte.SIZE * (bytes + segments * TransferTraffic.TcpSettings.HEADER_BYTES);
    }

    private double ofPareto(double share) {
        return Math.min(
                sizes.bytes()[1], sizes.bytes()[0] * StrictMath.pow(1 - share * withinBounds(), -1 / sizes.shape()));
    }

    private double meanOfPareto() {
        double span = StrictMath.log(sizes.bytes()[1] / sizes.bytes()[0]);
        double lack = 1 - sizes.shape();
        double integral = lack == 0 ? span : StrictMath.expm1(lack * span) / lack;
        return sizes.bytes()[0] * sizes.shape() * integral / withinBounds();
    }

    /** The share of an unbounded Pareto distribution that lies below the upper bound. */
    private double withinBounds() {
        return 1 - StrictMath.pow(sizes.bytes()[0] / sizes.bytes()[1], sizes.shape());
    }

    private double ofTable(double percent) {
        double[] percents = sizes.percents();
        int above = 0;
        for (int last = percents.length - 1; above < last; ) {
            int middle = (above + last) >>> 1;
            if (percents[middle] > percent) {
                last = middle;
            } else {
                above = middle + 1;
            }
        }
        if (above == 0) {
            return sizes.bytes()[0];
        }
        double part = (percent - percents[above - 1]) / (percents[above] - percents[above - 1]);
        return sizes.bytes()[above - 1] + part * (sizes.bytes()[above] - sizes.bytes()[above - 1]);
    }

    private double meanOfTable() {
        double sum = sizes.percents()[0] * sizes.bytes()[0];
        for (int point = 1; point < sizes.bytes().length; point++) {
            sum += (sizes.percents()[point] - sizes.percents()[point - 1])
                    * (sizes.bytes()[point] + sizes.bytes()[point - 1])
                    / 2;
        }
        return sum / 100;
    }
}
