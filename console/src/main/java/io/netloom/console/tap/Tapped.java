package io.netloom.console.tap;

import io.netloom.schemas.telemetry.Step;

/** A step, with the id of the try at its episode that sent it, and the simulator's time of sending. */
record Tapped(Step step, String attempt, long sentMillis) {}
