package io.netloom.schemas.telemetry;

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
        float pBurstToIdle)
        implements Telemetry {}
