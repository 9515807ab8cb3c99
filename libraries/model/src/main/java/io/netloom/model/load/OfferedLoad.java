package io.netloom.model.load;

import static java.util.Objects.requireNonNull;

import io.netloom.model.dynamics.EventScript;
import io.netloom.model.dynamics.RandomEvents;
import io.netloom.model.random.EpisodeSeed;
import io.netloom.model.random.SplitMix;
import io.netloom.model.routing.RoutingInputs;
import io.netloom.model.topology.Graph;
import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.schemas.spec.Experiment;
import io.netloom.schemas.spec.ScriptedEvent;
import io.netloom.schemas.telemetry.TopologyEvents;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An episode's traffic, scaled as its load level and calibration say.
 *
 * @param meanRates by flow, in the engine's unit
 * @param playlist null unless the rates follow a series of matrices
 * @param events the same failures each time, of which scripted ones may go by this traffic
 */
public record OfferedLoad(
        double[] meanRates, @Nullable Playlist playlist, Supplier<Iterator<TopologyEvents.Row>> events) {
    public static OfferedLoad of(RoutingInputs atRest) {
        EpisodeSpec spec = atRest.spec();
        Experiment experiment = spec.experimentOrNone();
        // Weights from a file may be of any magnitude, and their sums must stay finite.
        double heaviest = Arrays.stream(atRest.demands().weight()).max().orElse(1);
        double[] weights = Arrays.stream(atRest.demands().weight())
                .map(weight -> weight / heaviest)
                .toArray();
        LinkAsks asks =
                LinkAsks.of(atRest, (experiment.isCalibrated() ? experiment : Experiment.NONE).calibrate(), weights);
        double scale = givenUnit(spec)
                .map(unit -> unit * heaviest)
                .orElseGet(() -> spec.load().value() / asks.busiest());
        Playlist playlist = spec.stretch()
                .map(stretch -> new Playlist(spec, stretch, scale / heaviest))
                .orElse(null);
        return new OfferedLoad(
                playlist == null
                        ? Arrays.stream(weights).map(weight -> weight * scale).toArray()
                        : playlist.meanRates(),
                playlist,
                events(spec, atRest.graph(), asks));
    }

    /** The sum of the flows' mean rates, if it is known without drawing the episode: where demands count as they are given. */
    public static Optional<Double> givenTotal(EpisodeSpec spec) {
        return givenUnit(spec)
                .map(unit -> unit
                        * Arrays.stream(spec.stretch()
                                        .map(Experiment.MatrixStretch::trainMean)
                                        .orElseGet(() -> requireNonNull(
                                                        spec.topology().graph())
                                                .demandWeight()))
                                .sum());
    }

    /** The share of its capacity that the busiest link is asked for, where traffic is calibrated. An endless transfer asks for all. */
    public static double busiestShare(EpisodeSpec spec) {
        return spec.hasEndlessTransfers() ? 1 : spec.load().value();
    }

    private static Optional<Double> givenUnit(EpisodeSpec spec) {
        return Optional.ofNullable(spec.topology().own().demandUnit())
                .filter(unit -> !spec.experimentOrNone().isCalibrated())
                .map(unit -> unit * spec.load().value());
    }

    private static Supplier<Iterator<TopologyEvents.Row>> events(EpisodeSpec spec, Graph graph, LinkAsks asks) {
        SplitMix random = EpisodeSeed.of(spec);
        List<ScriptedEvent> script = spec.experimentOrNone().events();
        return script.isEmpty()
                ? () -> new RandomEvents(graph, spec.dynamics().value(), spec.steps(), random.stream("events"))
                : new EventScript(graph, asks.asked(), asks.rate(), spec.steps()).draw(script, random.stream("script"))
                        ::iterator;
    }
}
