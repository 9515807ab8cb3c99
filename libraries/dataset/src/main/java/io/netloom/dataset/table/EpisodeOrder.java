package io.netloom.dataset.table;

import io.netloom.model.catalogue.EpisodeOutline;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.telemetry.DemandRates;
import io.netloom.schemas.telemetry.EndedTransfers;
import io.netloom.schemas.telemetry.EpisodeHead;
import io.netloom.schemas.telemetry.FlowPaths;
import io.netloom.schemas.telemetry.FlowSummaries;
import io.netloom.schemas.telemetry.LinkSummaries;
import io.netloom.schemas.telemetry.PacketFlowSummaries;
import io.netloom.schemas.telemetry.RouterEnd;
import io.netloom.schemas.telemetry.StepEvent;
import io.netloom.schemas.telemetry.Telemetry;
import io.netloom.schemas.telemetry.TopologyEvents;
import io.netloom.sweep.Sweep;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks that a shard's telemetry comes in the order that {@link Telemetry} describes, with nothing left out. */
final class EpisodeOrder {
    private final Sweep sweep;
    private final int end;
    private int episode;
    private @Nullable EpisodeShape shape;
    private EpisodeOutline outline;
    private int matrices;
    private int lastStart;
    // Each is the next that is due.
    private int matrix;
    private int router;
    private int step;
    private int pathFlow;
    private int summaryFlow;
    private int summaryLink;
    private int summaryQueue;
    private int pathsAtStep;

    EpisodeOrder(Sweep sweep, int shard) {
        this.sweep = sweep;
        this.episode = sweep.plan().firstEpisode(shard);
        this.end = episode + sweep.plan().episodeCount(shard);
        this.outline = sweep.plan().outline(episode);
    }

    /** The episode of the event that was checked last. */
    EpisodeOutline episode() {
        return outline;
    }

    void check(Telemetry event) {
        if (episode == end) {
            throw new BadTelemetry(end - 1, "got " + describe(event) + " after the end of the shard");
        }
        expect(event.episodeId() == episode, event);
        if (shape == null) {
            expect(event instanceof EpisodeHead, event);
            shape = EpisodeShape.of((EpisodeHead) event, sweep.plan().outline(episode));
            outline = shape.outline();
            lastStart = 0;
            matrices = outline.matrices();
            matrix = 0;
        } else if (event instanceof DemandRates rates) {
            expect(matrix < matrices && isDue(rates) && rates.rates().length == shape.flows(), event);
            matrix++;
        } else if (event instanceof StepEvent next) {
            expect(isDue(next.router(), next.step()) && hasItsPaths(shape), event);
            shape.check(next);
            step++;
            pathFlow = 0;
            pathsAtStep = 0;
        } else if (event instanceof FlowPaths some) {
            expect(outline.spec().telemetry().paths() && isDue(some.router(), some.step()), event);
            for (FlowPaths.Row row : some.paths()) {
                expect(row.flow() >= pathFlow && row.flow() < shape.flows(), event);
                pathFlow = row.flow() + 1;
                pathsAtStep++;
            }
        } else if (event instanceof EndedTransfers some) {
            expect(
                    outline.spec().transfers().isPresent() && some.router().equals(routerName()) && summaryFlow == 0,
                    event);
        } else if (event instanceof TopologyEvents some) {
            expect(router == 0 && step == 0 && pathsAtStep == 0, event);
            for (TopologyEvents.Row row : some.events()) {
                expect(row.start() >= lastStart, event);
                lastStart = row.start();
            }
        } else if (event instanceof FlowSummaries some) {
            checkFlows(some.router(), some.flows().stream().mapToInt(FlowSummaries.Row::flow), shape, event);
        } else if (event instanceof PacketFlowSummaries some) {
            checkFlows(
                    some.router(), some.flows().stream().mapToInt(PacketFlowSummaries.FlowResult::flow), shape, event);
        } else if (event instanceof LinkSummaries some) {
            checkLinks(some, shape);
        } else {
            boolean whole = step == outline.spec().steps()
                    && summaryFlow == shape.flows()
                    && summaryLink == shape.queuesByLink().length;
            expect(whole && event instanceof RouterEnd last && last.router().equals(routerName()), event);
            endRouter();
        }
    }

    void checkWhole(int upTo) {
        if (episode <= upTo) {
            throw new BadTelemetry(episode, "the telemetry ends before " + due());
        }
    }

    private void checkFlows(String ofRouter, IntStream flows, EpisodeShape of, Telemetry event) {
        expect(ofRouter.equals(routerName()) && step == outline.spec().steps(), event);
        flows.forEachOrdered(flow -> {
            expect(flow == summaryFlow && summaryFlow < of.flows(), event);
            summaryFlow++;
        });
    }

    private void checkLinks(LinkSummaries some, EpisodeShape of) {
        expect(some.router().equals(routerName()) && summaryFlow == of.flows(), some);
        for (LinkSummaries.QueueResult row : some.queues()) {
            expect(
                    row.link() == summaryLink && row.queue() == summaryQueue && summaryLink < of.queuesByLink().length,
                    some);
            if (++summaryQueue == of.queuesByLink()[summaryLink]) {
                summaryQueue = 0;
                summaryLink++;
            }
        }
    }

    private void endRouter() {
        step = 0;
        summaryLink = 0;
        summaryFlow = 0;
        if (++router == outline.spec().routers().size()) {
            router = 0;
            shape = null;
            episode++;
        }
    }

    private boolean isDue(DemandRates rates) {
        Experiment.MatrixStretch stretch = outline.spec().stretch().orElseThrow();
        return rates.step() == matrix * stretch.stepsPerMatrix() && rates.matrix() == stretch.matrixAt(rates.step());
    }

    private boolean isDue(String ofRouter, int atStep) {
        return matrix == matrices && atStep == step && step < outline.spec().steps() && ofRouter.equals(routerName());
    }

    private boolean hasItsPaths(EpisodeShape of) {
        return step > 0 || !outline.spec().telemetry().paths() || pathsAtStep == of.flows();
    }

    private String routerName() {
        return outline.spec().routers().get(router);
    }

    private void expect(boolean holds, Telemetry event) {
        if (!holds) {
            throw new BadTelemetry(episode, "expected " + due() + ", but got " + describe(event));
        }
    }

    private String due() {
        if (shape == null) {
            return "its head";
        }
        if (matrix < matrices) {
            return "the rates of its matrix " + matrix;
        }
        if (step < outline.spec().steps()) {
            return (hasItsPaths(shape) ? "" : "every flow's path at ") + "step " + step + " of " + routerName();
        }
        if (summaryFlow < shape.flows()) {
            return "the summary of flow " + summaryFlow + " under " + routerName();
        }
        return "the summary of " + (summaryLink < shape.queuesByLink().length ? "link " + summaryLink + " under " : "")
                + routerName();
    }

    private static String describe(Telemetry event) {
        String what = event instanceof StepEvent one
                ? "step " + one.step() + " of " + one.router()
                : event.getClass().getSimpleName();
        return what + " in episode " + event.episodeId();
    }
}
