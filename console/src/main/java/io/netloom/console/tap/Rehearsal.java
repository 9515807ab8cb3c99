package io.netloom.console.tap;

import io.netloom.runtime.serde.Wire;
import io.netloom.schemas.avro.EventCatalogue;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.Step;
import io.netloom.sweep.SweepFile;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Decodes and formats a blank step, so that the first real ones do not wait for that code to load. */
final class Rehearsal {
    private Rehearsal() {}

    static void play(Wire wire, boolean withEpisode) {
        Step blank = EventCatalogue.blank(Step.class);
        var headers = new RecordHeaders();
        Step decoded = wire.decode(Step.class, wire.encode(blank, headers), headers);
        TappedEpisode episode = withEpisode
                ? new TappedEpisode(
                        new EpisodeOpening(EventCatalogue.blank(EpisodeHead.class), List.of()), SweepFile.demo())
                : null;
        var nowhere = new PrintWriter(Writer.nullWriter());
        new JsonLines(List.of(StepField.values()), nowhere, nowhere).print(new Tapped(decoded, "", 0, episode));
    }
}
