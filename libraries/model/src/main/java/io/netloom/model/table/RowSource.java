package io.netloom.model.table;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds a table's rows in the telemetry. {@code R} is what the columns' accessors are given. */
public interface RowSource<R> {
    void forEachRow(Telemetry event, EpisodeOutline episode, Consumer<R> action);

    /** A row that is one of several in its event. */
    record Within<E, I>(E event, I item) {}

    /** A row for each event of a type. */
    static <E extends Telemetry> RowSource<E> each(Class<E> type) {
        return (event, episode, action) -> {
            if (type.isInstance(event)) {
                action.accept(type.cast(event));
            }
        };
    }

    /** A row for each item of each event of a type. */
    static <E extends Telemetry, I> RowSource<Within<E, I>> itemsOf(Class<E> type, Function<E, List<I>> items) {
        return (event, episode, action) -> {
            if (type.isInstance(event)) {
                E owner = type.cast(event);
                items.apply(owner).forEach(item -> action.accept(new Within<>(owner, item)));
            }
        };
    }
}
