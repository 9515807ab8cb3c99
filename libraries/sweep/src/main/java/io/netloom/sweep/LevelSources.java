package io.netloom.sweep;

import io.netloom.schemas.spec.EpisodeSpec;
import io.netloom.sweep.document.Node;
import io.netloom.sweep.document.Words;
import io.netloom.sweep.formats.ReadingRules;
import io.netloom.sweep.key.Amount;
import io.netloom.sweep.topology.AssumedUnits;
import io.netloom.sweep.topology.DemandSeries;
import io.netloom.sweep.topology.GivenDemands;
import io.netloom.sweep.topology.LinkBounds;
import io.netloom.sweep.topology.TopologyFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A topology file, and what its entry of {@code levels.topology} says of it and of its demands.
 *
 * @param calibrated false if demands count as they are given
 */
record LevelSources(Path file, Node entry, SweepFolder folder, EpisodeSpec.Network network, boolean calibrated)
        implements KeptGraphs.LevelFiles {
    static final List<String> KEYS = List.of("file", "demands", TopologyLevels.STEPS_PER_MATRIX.name(), "demand_unit");

    @Override
    public String sha256() {
        return TopologyFile.sha256(file);
    }

    @Override
    public TopologyFile withDemands(ReadingRules reading) {
        Optional<Double> unit = entry.get("demand_unit").map(LevelSources::demandUnit);

        TopologyFile read = TopologyLevels.STEPS_PER_MATRIX.read(entry).isPresent()
                ? withSeries(entry.require("demands"))
                : read(entry.get("demands").map(this::oneMatrix), reading);
        if (!calibrated) {
            return GivenDemands.scaled(read, unit, entry);
        }
        return unit.isEmpty()
                ? read
                : read.warning(
                        "demand_unit counts only with `network: {calibrate: none}`; as it is, the demands are scaled to the load level");
    }

    @Override
    public TopologyFile alone() {
        return read(Optional.empty(), ReadingRules.CURRENT);
    }

    private TopologyFile read(Optional<Path> demands, ReadingRules reading) {
        var units = new AssumedUnits(
                entry.get("speed_unit").map(Amount.RATE::unit),
                entry.get("delay_unit").map(Amount.TIME::unit));
        return TopologyFile.read(file, demands, network, units, reading);
    }

    private TopologyFile withSeries(Node demands) {
        return folder.isPattern(demands)
                ? DemandSeries.ofFiles(alone(), folder.series(demands))
                : DemandSeries.ofFile(alone(), folder.existing(demands));
    }

    private Path oneMatrix(Node name) {
        if (folder.isPattern(name)) {
            throw name.error(Words.quote(name.asString())
                    + " would be a series of demand matrices. To replay it, give the level `steps_per_matrix`");
        }
        return folder.existing(name);
    }

    /** A unit such as {@code Mbps}, or a multiple of one. */
    private static double demandUnit(Node unit) {
        return unit.asString().strip().matches("[-+.\\d].*")
                ? Amount.RATE.read(unit, 1e-9, LinkBounds.FASTEST_RATE)
                : Amount.RATE.unit(unit);
    }
}
