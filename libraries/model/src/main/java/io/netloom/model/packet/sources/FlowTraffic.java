package io.netloom.model.packet.sources;

import io.netloom.model.traffic.Rates;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.PacketTraffic;

/**
 * What one flow offers. Its rates are in bits a second: in the long run, while idle or off, and in a burst or while on.
 *
 * @param profile gives an {@code mmpp} flow its chances
 */
public record FlowTraffic(
        int trafficClass,
        PacketTraffic.Timing arrivals,
        PacketTraffic.PacketSizes sizes,
        EpisodeSpec.Traffic profile,
        double mean) {
    /** The share of the time that it spends in a burst, or on. */
    double burstShare() {
        return switch (arrivals.kind()) {
            case POISSON, CONSTANT -> 0;
            case ON_OFF -> arrivals.meanOn() / (arrivals.meanOn() + arrivals.meanOff());
            case MMPP -> Rates.burstShare(profile);
        };
    }

    public double idle() {
        return switch (arrivals.kind()) {
            case POISSON, CONSTANT -> mean;
            case ON_OFF -> 0;
            case MMPP -> mean / (1 + burstShare() * (profile.burstRatio() - 1));
        };
    }

    public double burst() {
        return switch (arrivals.kind()) {
            case POISSON, CONSTANT -> mean;
            case ON_OFF -> mean / burstShare();
            case MMPP -> idle() * profile.burstRatio();
        };
    }

    public double packetsPerSecond() {
        return mean / sizes.meanBits();
    }
}
