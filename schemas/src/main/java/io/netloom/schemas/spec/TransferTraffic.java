package io.netloom.schemas.spec;

/**
 * Traffic that comes as TCP transfers.
 *
 * @param incast how many flows, with one sink, start their transfers together. It is 1 if each flow is on its own
 */
public record TransferTraffic(TcpSettings tcp, TransferSizes sizes, int incast) {
    /**
     * What both ends of a transfer go by.
     *
     * @param mss the bytes of data in a full segment
     * @param initialWindow in segments
     * @param minRto the shortest retransmission timeout, in seconds
     * @param ackEvery the segments that a sink waits for before it acknowledges them
     */
    public record TcpSettings(TransportKind transport, int mss, int initialWindow, double minRto, int ackEvery) {
        /** Of IPv4 and TCP with no options. An acknowledgement has nothing else. */
        public static final int HEADER_BYTES = 40;

        public static int packetBits(int dataBytes) {
            return Byte.SIZE * (HEADER_BYTES + dataBytes);
        }

        public long segments(long bytes) {
            return (bytes - 1) / mss + 1;
        }

        public int lastSegmentBytes(long bytes) {
            return (int) ((bytes - 1) % mss) + 1;
        }
    }

    public enum TransportKind {
        NEWRENO,
        CUBIC,
        DCTCP
    }

    /**
     * The distribution of the transfers' sizes.
     *
     * @param bytes ascending: the points of a table, or the bounds of a Pareto distribution
     * @param percents by point of a table: the transfers that are no larger. Sizes are spread evenly between two points
     * @param shape of a Pareto distribution, and else 0
     */
    public record TransferSizes(SizeLaw law, double[] bytes, double[] percents, double shape) {
        public static final TransferSizes ENDLESS = new TransferSizes(SizeLaw.ENDLESS, new double[0], new double[0], 0);

        public static TransferSizes table(double[] bytes, double[] percents) {
            return new TransferSizes(SizeLaw.TABLE, bytes, percents, 0);
        }

        public static TransferSizes always(double bytes) {
            return table(new double[] {bytes}, new double[] {100});
        }

        public static TransferSizes pareto(double shape, double least, double most) {
            return new TransferSizes(SizeLaw.PARETO, new double[] {least, most}, new double[0], shape);
        }
    }

    public enum SizeLaw {
        TABLE,
        PARETO,
        ENDLESS
    }

    /** Whether each flow has one transfer, which never ends. */
    public boolean isEndless() {
        return sizes.law == SizeLaw.ENDLESS;
    }
}
