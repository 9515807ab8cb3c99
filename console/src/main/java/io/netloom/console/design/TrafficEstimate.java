package io.netloom.console.design;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.model.catalogue.TrafficForecast;
import io.netloom.sweep.Cell;
import io.netloom.sweep.Plan;
import io.netloom.sweep.Sweep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The packets of a sweep whose engine forecasts them, from the first replicate of as many cells as take about a second.
 *
 * @param cpuFactor what the drawn flows cost, over what the engine guesses without them
 * @param sparseShare of the flows: those with too few packets
 * @param sparsest the flow with the fewest
 */
record TrafficEstimate(long packets, double cpuFactor, double sparseShare, SparsestFlow sparsest) {
    /** With fewer, the mean of a delay that varies as much as an exponential one is off by more than 10%. */
    private static final int FEWEST_PACKETS = 100;

    private static final int MOST_CELLS = 400;

    /** Drawing a cell's flows walks the graph once for each sink. */
    private static final double MOST_EDGES_WALKED = 2e7;

    record SparsestFlow(double packets, Cell cell) {}

    static Optional<TrafficEstimate> of(Sweep sweep) {
        Plan plan = sweep.plan();
        List<EpisodeOutline> cells = IntStream.range(0, plan.cells())
                .mapToObj(plan::outline)
                .collect(Collectors.toCollection(ArrayList::new));
        double guessedForAll =
                cells.stream().mapToDouble(sweep.engine()::cpuSeconds).sum();
        Collections.shuffle(cells, new Random(0));
        double walked = 0;
        double guessed = 0;
        double cpuSeconds = 0;
        double packets = 0;
        var sparse = new DoubleSummaryStatistics();
        var sparsest = new SparsestFlow(Double.POSITIVE_INFINITY, plan.cell(0));
        for (int i = 0; i < Math.min(cells.size(), MOST_CELLS) && walked < MOST_EDGES_WALKED; i++) {
            EpisodeOutline cell = cells.get(i);
            TrafficForecast forecast = sweep.engine().forecast(cell).orElse(null);
            if (forecast == null) {
                return Optional.empty();
            }
            walked += (double) cell.size().edges()
                    * (double) Math.min(cell.size().nodes(), cell.size().flows());
            guessed += sweep.engine().cpuSeconds(cell);
            cpuSeconds += forecast.cpuSeconds();
            packets += forecast.packets();
            for (double counted : forecast.countedByFlow()) {
                sparse.accept(counted < FEWEST_PACKETS ? 1 : 0);
                sparsest = counted < sparsest.packets
                        ? new SparsestFlow(counted, plan.cell(cell.spec().cellId()))
                        : sparsest;
            }
        }
        return Optional.of(new TrafficEstimate(
                Math.round(packets * guessedForAll / guessed * sweep.replicates()),
                cpuSeconds / guessed,
                sparse.getAverage(),
                sparsest));
    }

    Optional<String> warning() {
        return sparseShare == 0
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "about %.0f%% of the flows will deliver fewer than %d packets that count, too few for a useful mean delay."
                                + " One in the cell %s offers about %.0f. Raise steps or step, or use fewer flows",
                        Math.ceil(100 * sparseShare),
                        FEWEST_PACKETS,
                        Cell.FACTORS.stream().map(sparsest.cell::value).collect(Collectors.joining(" / ")),
                        sparsest.packets));
    }
}
