package io.netloom.console.dashboard;

import io.netloom.dataset.Dataset;
import io.netloom.dataset.compare.Comparison;
import io.netloom.schemas.BadInput;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.BiConsumer;

/** The routes that read a dataset's files. The first star of each is the dataset's name. */
final class DatasetRoutes {
    private interface DatasetQuery {
        Object read(Dataset dataset, Exchange exchange, List<String> stars) throws IOException;
    }

    private interface ReplayQuery {
        Object read(Replay replay) throws IOException;
    }

    private final Datasets datasets;

    /** A read holds whole columns of a row group, so their number at one time bounds the server's memory. */
    private final Semaphore reads = new Semaphore(2, true);

    DatasetRoutes(Datasets datasets) {
        this.datasets = datasets;
    }

    /** Gives each route's path below {@code /api/}, and what answers a GET of it. */
    void forEach(BiConsumer<String, Routes.Handler> route) {
        BiConsumer<String, DatasetQuery> add = (path, query) -> route.accept("datasets/*/" + path, handler(query));
        add.accept(
                "episodes",
                (dataset, exchange, stars) ->
                        EpisodeListing.page(dataset, exchange.number("from").orElse(0)));
        add.accept("episodes/*", (dataset, exchange, stars) -> replay(dataset, stars, Replay::layout));
        add.accept(
                "episodes/*/*/series",
                (dataset, exchange, stars) -> replay(dataset, stars, replay -> replay.series(stars.get(2))));
        add.accept("episodes/*/*/steps", (dataset, exchange, stars) -> {
            int from = exchange.number("from").orElse(0);
            return replay(dataset, stars, replay -> replay.page(stars.get(2), from));
        });
        add.accept(
                "comparison",
                (dataset, exchange, stars) -> Comparison.of(
                        dataset,
                        exchange.parameter("by").orElse(null),
                        exchange.parameter("baseline").orElse(null)));
    }

    private Routes.Handler handler(DatasetQuery query) {
        return (exchange, stars) -> {
            Object answer;
            reads.acquire();
            try {
                answer = query.read(datasets.open(stars.get(0)), exchange, stars);
            } finally {
                reads.release();
            }
            exchange.sendJson(200, answer);
        };
    }

    /** A damaged part is no fault of the request, which may be worth making again once the dataset is mended. */
    private static Object replay(Dataset dataset, List<String> stars, ReplayQuery query) throws IOException {
        var replay = new Replay(dataset, Exchange.number("episode", stars.get(1)));
        try {
            return query.read(replay);
        } catch (BadInput damage) {
            throw new IOException(damage.getMessage() + ". Check the dataset with `netloom verify`", damage);
        }
    }
}
