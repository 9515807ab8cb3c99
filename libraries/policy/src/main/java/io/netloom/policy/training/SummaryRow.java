package io.netloom.policy.training;

import io.netloom.model.Engine;
import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.table.CellSink;
import io.netloom.model.table.RowSink;
import io.netloom.model.table.TableNames;
import io.netloom.model.table.TableSpec;
import io.netloom.policy.protocol.Message;
import io.netloom.policy.protocol.TypedArray;
import io.netloom.schemas.telemetry.RouterEnd;
import java.util.ArrayList;
import java.util.List;

/** The numbers of an episode's row of {@code router_summary}, as the dataset would have them. */
final class SummaryRow implements RowSink {
    private final TableSpec table;
    private final List<TypedArray> numbers = new ArrayList<>();

    private SummaryRow(TableSpec table) {
        this.table = table;
    }

    static Message of(Engine engine, RouterEnd end, EpisodeOutline episode) {
        var row = new SummaryRow(engine.tables().stream()
                .filter(table -> table.is(TableNames.ROUTER_SUMMARY))
                .findFirst()
                .orElseThrow());
        row.table.writer(row).accept(end, episode);
        return new Message("summary", "", row.numbers);
    }

    @Override
    public CellSink column(int index) {
        return new NumberCell(table.columns().get(index).name(), numbers);
    }

    @Override
    public void endRow() {}

    /** Passes over text and lists. */
    private record NumberCell(String name, List<TypedArray> numbers) implements CellSink {
        @Override
        public void addInteger(long value) {
            numbers.add(TypedArray.scalar(name, value));
        }

        @Override
        public void addFloat(float value) {
            addDouble(value);
        }

        @Override
        public void addDouble(double value) {
            numbers.add(TypedArray.scalar(name, value));
        }

        @Override
        public void addText(String value) {}

        @Override
        public void addIntegers(short[] values) {}

        @Override
        public void addIntegers(int[] values) {}

        @Override
        public void addIntegers(long[] values) {}

        @Override
        public void addFloats(float[] values) {}

        @Override
        public void addDoubles(double[] values) {}
    }
}
