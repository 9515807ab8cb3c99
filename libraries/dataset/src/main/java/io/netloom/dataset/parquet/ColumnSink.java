package io.netloom.dataset.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * Takes one column's rows; each public method adds exactly one. Pages are encoded whole, as soon as they fill and while
 * their values are still in the processor's cache.
 */
public final class ColumnSink {
    private static final int PAGE_VALUES = 1 << 16;
    // Definition levels, where the column, and the element of a list, are optional.
    private static final int NULL = 0;
    private static final int PRESENT = 1;
    private static final int NULL_ELEMENT = 2;
    private static final int ELEMENT = 3;

    private final Column column;
    private final ValueType type;
    private final PrimitiveType stored;
    private final PageWriter pages;
    private final RowGroupBudget budget;
    private final Bytes page;
    private final ValueEncoder encoder;
    private final LevelRuns repetitions = new LevelRuns();
    private final LevelRuns definitions = new LevelRuns();
    /** The same encoder, if this is a scalar column of signed integers that it takes as they are. */
    private final @Nullable IntEncoder integers;

    private final int unusedBits;
    /** Scalars that are not null, whose levels are not noted one by one. */
    private int unnoted;

    private int pageLevels;
    private int pageRows;
    private int pageNulls;
    private int groupRows;

    ColumnSink(Column column, PrimitiveType stored, PageWriter pages, RowGroupBudget budget, Bytes scratch) {
        this.column = column;
        this.type = column.type();
        this.stored = stored;
        this.pages = pages;
        this.budget = budget;
        this.page = scratch;
        this.encoder = encoderOf(column);
        this.integers =
                !column.list() && type.isInteger() && type.signed && encoder instanceof IntEncoder ints ? ints : null;
        this.unusedBits = Long.SIZE - type.bits;
    }

    private static ValueEncoder encoderOf(Column column) {
        return switch (column.type()) {
            case STRING ->
                column.meaning().equals(ValueMeaning.LITERAL)
                        ? new StringEncoder()
                        : new BytesEncoder(column.meaning());
            case INT64, UINT64, FLOAT64 -> new WideEncoder();
            case INT16 -> column.list() ? new ShortListEncoder() : new IntEncoder(ValueType.INT16);
            default -> new IntEncoder(column.type());
        };
    }

    /** Adds an integer, or a boolean as 0 or 1. Throws {@link DoesNotFit} if the column's type cannot hold it. */
    public void addLong(long value) {
        if (integers != null && ((value << unusedBits) >> unusedBits) == value) {
            integers.add((int) value);
            unnoted++;
        } else {
            startScalar();
            putLong(value);
        }
    }

    public void addFloat(float value) {
        startScalar();
        expect(type == ValueType.FLOAT32, "a float");
        ((IntEncoder) encoder).add(Float.floatToIntBits(value));
    }

    public void addDouble(double value) {
        startScalar();
        putDouble(value);
    }

    public void addString(String value) {
        startScalar();
        putString(value);
    }

    /** Adds a null in place of a value or of a whole list. */
    public void addNull() {
        startRow(0);
        definitions.add(NULL, 1);
        pageNulls++;
    }

    public void addList(short[] values) {
        startList(values.length);
        if (encoder instanceof ShortListEncoder shorts) {
            shorts.add(values);
        } else {
            for (short value : values) {
                putLong(value);
            }
        }
    }

    public void addList(int[] values) {
        startList(values.length);
        if (type == ValueType.INT32) {
            ((IntEncoder) encoder).add(values);
        } else {
            Arrays.stream(values).forEach(this::putLong);
        }
    }

    public void addList(long[] values) {
        startList(values.length);
        for (long value : values) {
            putLong(value);
        }
    }

    public void addList(double[] values) {
        startList(values.length);
        Arrays.stream(values).forEach(this::putDouble);
    }

    public void addList(float[] values, int from, int to) {
        startList(to - from);
        expect(type == ValueType.FLOAT32, "a float");
        ((IntEncoder) encoder).add(values, from, to);
    }

    /** Adds a row that was read from a column of the same type, nulls included. */
    public void addRow(ColumnValues source, int row) {
        if (source.column().type() != type || source.column().list() != column.list()) {
            throw refusal(source.column().typeName());
        }
        int from = source.start(row);
        int to = source.end(row);
        if (source.isNullRow(row) || from == to) {
            startRow(0);
            definitions.add(source.isNullRow(row) ? NULL : PRESENT, 1);
            pageNulls++;
            return;
        }
        startRow(to - from);
        for (int i = from; i < to; i++) {
            if (source.isNull(i)) {
                definitions.add(NULL_ELEMENT, 1);
                pageNulls++;
                continue;
            }
            definitions.add(column.list() ? ELEMENT : PRESENT, 1);
            switch (type) {
                case STRING -> putString(source.getString(i));
                case FLOAT32 -> ((IntEncoder) encoder).add(Float.floatToIntBits(source.floats()[i]));
                case FLOAT64 -> putDouble(source.getDouble(i));
                default -> putLong(source.getLong(i));
            }
        }
    }

    private void startScalar() {
        expect(!column.list(), "a single value");
        unnoted++;
    }

    /** A row group is too short for its scalars to need a second page, so this can wait for a null or the end. */
    private void noteScalars() {
        definitions.add(PRESENT, unnoted);
        pageRows += unnoted;
        pageLevels += unnoted;
        unnoted = 0;
    }

    private void startList(int length) {
        expect(column.list(), "a list");
        startRow(length);
        definitions.add(length == 0 ? PRESENT : ELEMENT, Math.max(1, length));
        pageNulls += length == 0 ? 1 : 0;
    }

    private void startRow(int values) {
        noteScalars();
        if (pageLevels >= PAGE_VALUES) {
            endPage();
        }
        pageRows++;
        pageLevels += Math.max(1, values);
        if (column.list()) {
            repetitions.add(0, 1);
            repetitions.add(1, Math.max(0, values - 1));
            budget.addValues(type, values);
        }
    }

    private void putLong(long value) {
        expect(type.isInteger() || type == ValueType.BOOLEAN, "an integer");
        if (!type.holds(value)) {
            throw new DoesNotFit(column, value);
        }
        if (encoder instanceof IntEncoder narrow) {
            narrow.add((int) value);
        } else if (encoder instanceof ShortListEncoder shorts) {
            shorts.add((short) value);
        } else {
            ((WideEncoder) encoder).add(value);
        }
    }

    private void putDouble(double value) {
        expect(type == ValueType.FLOAT64, "a double");
        ((WideEncoder) encoder).add(Double.doubleToLongBits(value));
    }

    private void putString(@Nullable String value) {
        if (value != null && encoder instanceof StringEncoder strings) {
            strings.add(value);
        } else if (value != null && encoder instanceof BytesEncoder bytes) {
            bytes.add(value);
        } else {
            throw refusal("the text " + value);
        }
        budget.addText(value);
    }

    private void expect(boolean holds, String given) {
        if (!holds) {
            throw refusal(given);
        }
    }

    private IllegalArgumentException refusal(String given) {
        return new IllegalArgumentException("the column " + column + " was given " + given);
    }

    private void endPage() {
        page.size = 0;
        if (column.list()) {
            repetitions.drainTo(page);
        }
        definitions.drainTo(page);
        Statistics<?> bounds = Statistics.createStats(stored);
        bounds.incrementNumNulls(pageNulls);
        Encoding encoding = encoder.drainTo(page, bounds);
        try {
            BytesInput bytes = BytesInput.from(page.array, 0, page.size);
            pages.writePage(bytes, pageLevels, pageRows, bounds, Encoding.RLE, Encoding.RLE, encoding);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        groupRows += pageRows;
        pageLevels = 0;
        pageRows = 0;
        pageNulls = 0;
    }

    void endRowGroup(int rows) throws IOException {
        noteScalars();
        endPage();
        if (groupRows != rows) {
            throw new IllegalStateException("the column " + column + " has " + groupRows + " rows of " + rows);
        }
        groupRows = 0;
        DictionaryPage dictionary = encoder.endRowGroup();
        if (dictionary != null) {
            pages.writeDictionaryPage(dictionary);
        }
    }
}
