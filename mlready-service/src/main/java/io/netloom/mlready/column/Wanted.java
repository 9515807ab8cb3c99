package io.netloom.mlready.column;

import io.netloom.dataset.parquet.ValueMeaning.OnlyNulls;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** What {@code where} looks for in a column of any type. No exact value goes through a double. */
public sealed interface Wanted permits WantedValue, WantedRange {

    /** The rows whose one value is among {@code wanted}. A null never is. */
    static BitSet rowsWithAny(Series series, List<? extends Wanted> wanted) {
        if (series.isList()) {
            throw new Unusable("the column holds a list in each row, not one value");
        }
        var found = new BitSet();
        if (series.meaning() instanceof OnlyNulls) {
            return found;
        }
        for (var one : wanted) {
            var matches = one.in(series);
            for (int row = 0, rows = series.rows(); row < rows; row++) {
                if (!series.nulls().get(row) && matches.test(row)) {
                    found.set(row);
                }
            }
        }
        return found;
    }

    /** The values that it is written with. */
    List<WantedValue> written();

    /** Tests rows of scalars that are not null. Throws {@link Unusable} if the column's type rules this out. */
    IntPredicate in(Series series);
}
