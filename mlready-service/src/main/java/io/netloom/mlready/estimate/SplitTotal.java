package io.netloom.mlready.estimate;

import io.netloom.mlready.kind.Footprint;

/** The samples that some episodes will give one split. */
final class SplitTotal {
    private long episodes;
    private double samples;
    private double values;
    private double unpaddedBytes;
    private Footprint widest = new Footprint(0, 0, 0, 0, 0, 0);

    void add(int moreEpisodes, double samplesInEach, Footprint sample) {
        double more = moreEpisodes * samplesInEach;
        episodes += moreEpisodes;
        samples += more;
        values += more * sample.values();
        unpaddedBytes += more * sample.bytes();
        widest = sample.entries() >= widest.entries() ? sample : widest;
    }

    double samples() {
        return samples;
    }

    double values() {
        return values;
    }

    double bytes(int episodesPerShard) {
        return unpaddedBytes
                + samples * widest.entries() * widest.entryBytes()
                + Math.ceil((double) episodes / episodesPerShard) * widest.chunkBytes()
                + widest.splitBytes();
    }
}
