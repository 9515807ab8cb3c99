package io.netloom.sweep.formats;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The one unit in which a file's values of each quantity are held: that of the first. So a file that keeps to one unit
 * has its numbers as they are written, whether or not the unit is known.
 */
final class FileUnits {
    /** {@code size} is NaN for a unit that is not given or not known. {@code description} stands in messages. */
    record Unit(String description, double size) {
        boolean isKnown() {
            return !Double.isNaN(size);
        }
    }

    private final Draft draft;
    private final Map<Quantity, Unit> held = new EnumMap<>(Quantity.class);
    private final Map<Quantity, Double> declared = new EnumMap<>(Quantity.class);

    /** The sizes of the units that values were written in. */
    private final Map<Quantity, Set<Double>> written = new EnumMap<>(Quantity.class);

    FileUnits(Draft draft) {
        this.draft = draft;
    }

    double convert(Quantity quantity, double number, Unit unit, int line) {
        Unit first = held.computeIfAbsent(quantity, unused -> unit);
        if (first.isKnown() && unit.isKnown()) {
            return first.size() == unit.size() ? number : number * unit.size() / first.size();
        }
        if (!first.description().equalsIgnoreCase(unit.description())) {
            throw draft.error(
                    line,
                    "this is " + unit.description() + ", but an earlier line has " + first.description()
                            + ". Write them all in one way, or give each a unit such as "
                            + quantity.dimension().examples());
        }
        return number;
    }

    /** Takes the unit that a file or its format gives for all values that have none. One that is unknown changes nothing. */
    void declare(Quantity quantity, String unit) {
        quantity.dimension().size(unit).ifPresent(size -> declared.put(quantity, size));
    }

    /** Takes those among the attributes of a whole graph, such as {@code capacity_unit}. */
    void declare(Attributes graph) {
        for (Quantity quantity : Quantity.values()) {
            graph.unitFor(quantity).ifPresent(unit -> declare(quantity, unit));
        }
    }

    void noteWritten(Quantity quantity, double size) {
        written.computeIfAbsent(quantity, unused -> new HashSet<>()).add(size);
    }

    /** The size of the one unit in which the file writes a quantity. Empty if it names none, or several. */
    Optional<Double> writtenUnit(Quantity quantity) {
        Set<Double> sizes = written.getOrDefault(quantity, Set.of());
        return sizes.size() != 1
                ? Optional.empty()
                : sizes.stream().findFirst().map(size -> size.isNaN() ? declared.get(quantity) : size);
    }

    Measurements measure(Quantity quantity, double[] values) {
        Unit first = held.get(quantity);
        Double size = first == null ? null : first.isKnown() ? Double.valueOf(first.size()) : declared.get(quantity);
        return size == null
                ? new Measurements(null, values)
                : quantity.dimension().show(values, size);
    }
}
