/** The output of an episode: what simulators publish on {@code steps}, and what becomes the dataset's rows. */
package io.netloom.schemas.telemetry;
