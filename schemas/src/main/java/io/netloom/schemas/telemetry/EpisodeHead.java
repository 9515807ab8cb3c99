package io.netloom.schemas.telemetry;

import org.jspecify.annotations.Nullable;

/** An episode's factors, graph and flows: its row of {@code episodes}. */
public record EpisodeHead(
        String run,
        int episodeId,
        int cellId,
        int replicate,
        String split,
        String topology,
        int size,
        String trafficProfile,
        String loadLevel,
        String dynamicsLevel,
        int trackedFlows,
        int steps,
        int fieldStride,
        float offeredLoad,
        float totalCapacity,
        short[] edgeU,
        short[] edgeV,
        short[] capacity,
        short[] latency,
        short[] nodeRole,
        float[] nodeX,
        float[] nodeY,
        short[] flowSource,
        short[] flowSink,
        float[] flowMeanRate,
        float[] flowIdleRate,
        float[] flowBurstRate,
        float pIdleToBurst,
        float pBurstToIdle,
        @Nullable PacketColumns packets)
        implements Telemetry {
    /** The packet engine's further columns. With them, rates are in bits a second, and the head's own {@code capacity} and {@code latency} are empty. */
    public record PacketColumns(
            double stepS,
            double[] linkCapacity,
            double[] linkLatency,
            short[] linkScheduler,
            short[] linkQueues,
            long[] linkQuantumBits,
            float[] queueShare,
            long[] queueBufferPackets,
            long[] queueBufferBits,
            int[] nodeBuffer,
            short[] flowClass,
            float[] flowMeanPacketBits,
            short[] flowArrivals,
            float[] flowMeanOn,
            float[] flowMeanOff) {}
}
