package io.netloom.console.dashboard;

/**
 * What the page needs of the packet engine's columns of {@code episodes}.
 *
 * @param nodeBuffer in packets, where a buffer in bits counts by those of the mean size. Smaller ones may exceed it
 * @param nodeBufferPackets the sum of each node's buffers that are in packets
 * @param nodeBufferBits the sum of its others
 */
record RealUnits(
        double stepS, double[] linkCapacity, int[] nodeBuffer, long[] nodeBufferPackets, long[] nodeBufferBits) {

    /** Link {@code 2e} leaves {@code edgeU[e]}, and {@code 2e + 1} leaves {@code edgeV[e]}. */
    record PortQueues(short[] edgeU, short[] edgeV, short[] linkQueues) {
        /** Sums by node a column that has a value for each queue, link after link. */
        long[] byNode(long[] byQueue, int nodes) {
            var sums = new long[nodes];
            int queue = 0;
            for (int link = 0; link < linkQueues.length; link++) {
                int node = (link % 2 == 0 ? edgeU : edgeV)[link / 2];
                for (int i = 0; i < linkQueues[link]; i++) {
                    long sum = sums[node] + byQueue[queue++];
                    sums[node] = sum < 0 ? Long.MAX_VALUE : sum;
                }
            }
            return sums;
        }
    }

    static RealUnits of(
            double stepS, double[] linkCapacity, int[] nodeBuffer, PortQueues queues, long[] packets, long[] bits) {
        int nodes = nodeBuffer.length;
        return new RealUnits(
                stepS, linkCapacity, nodeBuffer, queues.byNode(packets, nodes), queues.byNode(bits, nodes));
    }
}
