package io.netloom.schemas.telemetry;

/** Each flow's mean rate in the matrix that comes into force at this step. */
public record DemandRates(String run, int episodeId, int step, int matrix, float[] rates) implements Telemetry {}
