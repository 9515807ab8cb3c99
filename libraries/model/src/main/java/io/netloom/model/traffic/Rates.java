package io.netloom.model.traffic;

import io.netloom.schemas.spec.EpisodeSpec.Traffic;

/** Each flow's rates, in its engine's unit. They are single precision, so the rates that are stored are the ones simulated. */
public record Rates(Traffic profile, float[] mean, float[] idle, float[] burst) {

    public static Rates of(Traffic profile, double[] mean) {
        int flows = mean.length;
        Rates rates = new Rates(profile, new float[flows], new float[flows], new float[flows]);
        double meanOverIdle = 1 + burstShare(profile) * (profile.burstRatio() - 1);
        for (int flow = 0; flow < flows; flow++) {
            rates.mean[flow] = (float) mean[flow];
            rates.idle[flow] = (float) (mean[flow] / meanOverIdle);
            rates.burst[flow] = (float) (mean[flow] / meanOverIdle * profile.burstRatio());
        }
        return rates;
    }

    /** The stationary probability of a burst. */
    public static double burstShare(Traffic profile) {
        double toBurst = profile.pIdleToBurst();
        return toBurst == 0 ? 0 : toBurst / (toBurst + profile.pBurstToIdle());
    }
}
