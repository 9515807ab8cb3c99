package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableNames;
import java.util.Locale;

/** The columns of {@code router_summary} that routers are compared on. */
public enum Metric {
    LOSS_RATIO,
    MEAN_DELAY,
    P99_DELAY,
    LINK_UTILISATION;

    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    public ColumnUnit unitIn(Dataset dataset) {
        return dataset.tables().stream()
                .filter(table -> table.is(TableNames.ROUTER_SUMMARY))
                .flatMap(table -> table.column(column()).stream())
                .findFirst()
                .orElseThrow()
                .unit();
    }
}
