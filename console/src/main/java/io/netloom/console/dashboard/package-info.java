/**
 * The dashboard: a page of plain ES modules, and the JSON API behind it. {@code Routes} lists what is served. Live
 * pictures come from Kafka through {@code LiveEpisodes}, and replays from Parquet through {@code Replay}, in the same
 * shapes. Each viewer reads for itself, so one that stalls holds up nobody else.
 */
package io.netloom.console.dashboard;
