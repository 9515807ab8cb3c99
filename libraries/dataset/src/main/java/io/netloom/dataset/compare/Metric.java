package io.netloom.dataset.compare;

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
}
