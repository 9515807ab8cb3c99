package io.netloom.console.tap;

import io.netloom.schemas.telemetry.StepEvent;

/** A step, with the id of the try at its episode that sent it, and the simulator's time of sending. */
record Tapped(StepEvent step, String attempt, long sentMillis) {}
