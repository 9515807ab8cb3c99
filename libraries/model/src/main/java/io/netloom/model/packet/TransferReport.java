package io.netloom.model.packet;

import io.netloom.model.packet.clock.Ticks;
import io.netloom.model.packet.transfers.OpenTransfers;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Reports one router's transfers as they end, an event's worth at a time. */
final class TransferReport {
    private final String run;
    private final EpisodeSpec spec;
    private final String router;
    private final Consumer<Telemetry> listener;
    private final List<EndedTransfers.TransferResult> rows = new ArrayList<>();

    TransferReport(String run, EpisodeSpec spec, String router, Consumer<Telemetry> listener) {
        this.run = run;
        this.spec = spec;
        this.router = router;
        this.listener = listener;
    }

    void add(EndedTransfers.TransferResult row) {
        rows.add(row);
        if (rows.size() == EndedTransfers.MOST) {
            flush();
        }
    }

    void flush() {
        if (!rows.isEmpty()) {
            listener.accept(new EndedTransfers(run, spec.episodeId(), router, List.copyOf(rows)));
            rows.clear();
        }
    }

    /** An exception to throw when one more transfer would pass the limit. */
    ArithmeticException overload(long now) {
        return new ArithmeticException(String.format(
                Locale.ROOT,
                "%,d transfers are open after %.3g s under %s, which is the limit. The network does not carry %s at the load"
                        + " level %s, so transfers pile up. Lower that level, or shorten the episode",
                OpenTransfers.MOST,
                Ticks.seconds((double) now),
                router,
                spec.traffic().name(),
                spec.load().name()));
    }
}
