package io.netloom.model.table;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.EpisodeSize;
import io.netloom.schemas.telemetry.Telemetry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** All that is known of a table. {@link TableBuilder} makes one. */
public final class TableSpec {
    private final String id;
    private final String oneRowPer;
    private final List<ColumnSpec> columns;
    private final List<ColumnSpec> keys;
    private final RowMapping<?> mapping;
    private final TableTraits traits;

    /** The builder's methods of the same names say what these mean. */
    record TableTraits(
            RowOrder order,
            @Nullable ColumnSpec start,
            Predicate<EpisodeOutline> onlyIf,
            Map<String, Predicate<EpisodeOutline>> columnsOnlyIf,
            @Nullable ToDoubleFunction<EpisodeOutline> guessedRows,
            List<RowCheck> checks,
            boolean small,
            ToDoubleFunction<EpisodeSize> bytesPerRow) {}

    TableSpec(String id, String oneRowPer, List<ColumnSpec> columns, RowMapping<?> mapping, TableTraits traits) {
        this.id = id;
        this.oneRowPer = oneRowPer;
        this.columns = List.copyOf(columns);
        this.keys = ColumnSpec.KEYS.stream().filter(columns::contains).toList();
        this.mapping = mapping;
        this.traits = traits;
        if (!keys.contains(ColumnSpec.EPISODE_ID)) {
            throw new IllegalArgumentException("the table " + id + " lacks the column episode_id");
        }
    }

    /** The table's name and folder, such as {@code flow_summary}. */
    public String id() {
        return id;
    }

    public boolean is(String name) {
        return id.equals(name);
    }

    public String oneRowPer() {
        return oneRowPer;
    }

    public List<ColumnSpec> columns() {
        return columns;
    }

    public List<String> columnNames() {
        return columns.stream().map(ColumnSpec::name).toList();
    }

    public Optional<ColumnSpec> column(String name) {
        return columns.stream().filter(column -> column.name().equals(name)).findFirst();
    }

    /** Those of {@code episode_id}, {@code router}, {@code step}, {@code flow}, {@code link}, {@code queue} and {@code transfer} that the table has. */
    public List<ColumnSpec> keys() {
        return keys;
    }

    public RowOrder order() {
        return traits.order();
    }

    /** As {@link TableBuilder#start} declared it. */
    public Optional<ColumnSpec> start() {
        return Optional.ofNullable(traits.start());
    }

    public List<RowCheck> checks() {
        return traits.checks();
    }

    public boolean isSmall() {
        return traits.small();
    }

    /** The table with the columns that a sweep of these cells has, or nothing if it has no such table. */
    public Optional<TableSpec> madeFor(List<EpisodeOutline> cells) {
        List<ColumnSpec> wanted = columns.stream()
                .filter(column ->
                        cells.stream().anyMatch(traits.columnsOnlyIf().getOrDefault(column.name(), cell -> true)))
                .toList();
        return cells.stream().anyMatch(traits.onlyIf())
                ? Optional.of(wanted.equals(columns) ? this : keeping(wanted))
                : Optional.empty();
    }

    /** Whether {@link #rows} is a guess, which may be too high. */
    public boolean hasGuessedRows() {
        return traits.guessedRows() != null;
    }

    /** The episode's rows: exactly if {@link RowOrder#isCounted()}, and else a guess or at least this many. */
    public long rows(EpisodeOutline episode) {
        if (traits.guessedRows() != null) {
            return Math.round(traits.guessedRows().applyAsDouble(episode));
        }
        return order() == RowOrder.TOPOLOGY_EVENTS
                ? episode.size().events()
                : keys.stream()
                        .mapToLong(key -> order().values(key, episode).size())
                        .reduce(1, Math::multiplyExact);
    }

    public double bytesPerRow(EpisodeSize size) {
        return traits.bytesPerRow().applyAsDouble(size);
    }

    /** The table as a dataset has it that was made with only these of its columns. */
    public TableSpec keeping(List<ColumnSpec> some) {
        return new TableSpec(id, oneRowPer, some, mapping, traits);
    }

    /** Something that takes each event with its episode, and gives the sink whatever rows the event has for this table. */
    public BiConsumer<Telemetry, EpisodeOutline> writer(RowSink sink) {
        return mapping.writer(columnNames(), sink);
    }

    @Override
    public String toString() {
        return id;
    }
}
