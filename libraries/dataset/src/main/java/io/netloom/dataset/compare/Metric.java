package io.netloom.dataset.compare;

import io.netloom.dataset.Dataset;
import io.netloom.model.table.ColumnSpec;
import io.netloom.model.table.ColumnUnit;
import io.netloom.model.table.TableNames;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The columns of {@code router_summary} that routers are compared on. */
public enum Metric {
    LOSS_RATIO,
    MEAN_DELAY,
    P99_DELAY,
    LINK_UTILISATION,
    THROUGHPUT;

    /** Those that the dataset has. */
    static List<Metric> in(Dataset dataset) {
        return Arrays.stream(values())
                .filter(metric -> metric.find(dataset).isPresent())
                .toList();
    }

    public String column() {
        return name().toLowerCase(Locale.ROOT);
    }

    public ColumnUnit unitIn(Dataset dataset) {
        return find(dataset).orElseThrow().unit();
    }

    private Optional<ColumnSpec> find(Dataset dataset) {
        return dataset.tables().stream()
                .filter(table -> table.is(TableNames.ROUTER_SUMMARY))
                .flatMap(table -> table.column(column()).stream())
                .findFirst();
    }
}
