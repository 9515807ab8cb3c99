package io.netloom.mlready.source.folder;

import io.netloom.dataset.parquet.ValueMeaning.FixedPoint;
import io.netloom.dataset.parquet.ValueMeaning.Literal;
import io.netloom.dataset.parquet.ValueMeaning.OnlyNulls;
import io.netloom.dataset.parquet.ValueMeaning.TimeCount;
import io.netloom.mlready.column.Series;
import io.netloom.mlready.column.Unusable;
import io.netloom.mlready.column.Wanted;
import io.netloom.mlready.column.WrittenTimes;
import io.netloom.mlready.source.folder.Findings.NewReading;
import io.netloom.sweep.document.Words;
import java.util.BitSet;
import java.util.List;

/** A column that a Parquet file stores. */
record ColumnInFile(Tables batch, TableFile file, String name, TimeColumn times, Findings findings)
        implements SourceColumn {
    private static final int DIGITS_IN_DOUBLE = 15;

    @Override
    public Series numbers() {
        times.check();
        var series = batch.read(file, name, false);
        var difference = times.difference();
        if (difference.isEmpty()) {
            return series;
        }
        findings.add(NewReading.ONE_TIME_UNIT);
        findings.warn(Words.quote(name) + " holds " + difference.get() + ". As a number, it is in "
                + times.common().symbol() + " throughout");
        return times.inCommonUnit(series);
    }

    @Override
    public Series exact() {
        var series = batch.read(file, name, true);
        if (!(series.meaning() instanceof Literal || series.meaning() instanceof OnlyNulls)) {
            findings.add(NewReading.KEPT_TYPES);
        }
        return series;
    }

    @Override
    public BitSet rowsWithAny(List<Wanted> wanted) {
        times.check();
        var series = batch.read(file, name, true);
        for (var value : wanted.stream().flatMap(it -> it.written().stream()).toList()) {
            var number = value.number();
            if (series.meaning() instanceof TimeCount time
                    && number.isPresent()
                    && times.difference().isPresent()) {
                throw new Unusable(
                        "it holds %s, so the number %s has no one meaning. Write it as in %s",
                        times.difference().get(), value.text(), WrittenTimes.example(time));
            }
            boolean wraps = series.values() instanceof long[] && value.isOutside(series.type());
            boolean rounds = series.meaning() instanceof FixedPoint decimal
                    && Math.max(
                                    decimal.precision(),
                                    number.map(it -> it.precision()).orElse(0))
                            > DIGITS_IN_DOUBLE;
            if (wraps || rounds) {
                findings.add(NewReading.EXACT_COMPARISON);
            }
        }
        return Wanted.rowsWithAny(series, wanted);
    }

    @Override
    public boolean mayExceedDouble() {
        return file.mayExceedDouble(name);
    }
}
