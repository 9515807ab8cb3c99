package io.netloom.sweep.topology;

import java.util.Optional;

/** The units that a sweep gives for a file's speeds and delays where the file names none, in bits a second and seconds. */
public record AssumedUnits(Optional<Double> speed, Optional<Double> delay) {
    static final AssumedUnits NONE = new AssumedUnits(Optional.empty(), Optional.empty());
}
