package io.netloom.dataset.table;

import static java.util.Objects.requireNonNull;

import io.netloom.dataset.parquet.DoesNotFit;
import io.netloom.dataset.store.Commit;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.TableSpec;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.sweep.Sweep;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Checks a shard's telemetry, and hands each event to every table. Memory stays within a row group for each. */
public final class ShardRows {
    private final EpisodeOrder order;
    private final List<PartRows> parts = new ArrayList<>();
    private final List<BiConsumer<Telemetry, EpisodeOutline>> writers = new ArrayList<>();

    public ShardRows(Sweep sweep, int shard) {
        order = new EpisodeOrder(sweep, shard);
    }

    public void open(TableSpec table, OutputStream out) throws IOException {
        PartRows part = PartRows.open(table, out, order::episode);
        parts.add(part);
        writers.add(table.writer(part));
    }

    /** Throws {@link BadTelemetry}. It keeps none of the event's arrays. */
    public void add(Telemetry event) throws IOException {
        order.check(event);
        try {
            for (BiConsumer<Telemetry, EpisodeOutline> writer : writers) {
                writer.accept(event, order.episode());
            }
        } catch (DoesNotFit e) {
            throw new BadTelemetry(event.episodeId(), String.valueOf(e.getMessage()));
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Throws {@link BadTelemetry} unless the episode has been given whole. */
    public void checkWhole(int episode) {
        order.checkWhole(episode);
    }

    /** Ends every file. */
    public List<Commit.Part> finish() throws IOException {
        List<Commit.Part> finished = new ArrayList<>();
        while (!parts.isEmpty()) {
            finished.add(parts.get(0).finish());
            parts.remove(0);
        }
        return List.copyOf(finished);
    }

    /** Frees what unfinished files hold. */
    public void abandon() {
        for (PartRows part : parts) {
            try {
                part.output().abandon();
            } catch (IOException ignored) {
                // The file is about to be deleted.
            }
        }
        parts.clear();
    }
}
