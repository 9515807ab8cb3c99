package io.netloom.sweep.formats;

import com.fasterxml.jackson.core.io.NumberInput;
import io.netloom.sweep.document.Words;

/** Reads the demands of a series, which may be millions. A plain number skips the general reader once one has been through it. */
final class SeriesValues {
    private static final double LARGEST = 1e18;

    /** Gives a cell to the general reader, with whatever in its row says its unit. */
    interface CellReading {
        Attributes of(TableLine row, int column);
    }

    private final Notation notation;
    private final CellReading general;
    private final boolean unitByRow;
    private final Draft draft;

    /** What the general reader makes of a plain 1. */
    private double plainUnit = Double.NaN;

    private long missing;

    SeriesValues(Notation notation, CellReading general, boolean unitByRow, Draft draft) {
        this.notation = notation;
        this.general = general;
        this.unitByRow = unitByRow;
        this.draft = draft;
    }

    /** A cell without a value is 0. */
    double of(TableLine row, int column) {
        double plain = plain(row.cell(column));
        if (plain == 0 || (plain <= LARGEST && !Double.isNaN(plainUnit))) {
            return plain == 0 ? 0 : plain * plainUnit;
        }
        double value = general.of(row, column).quantity(Quantity.DEMAND);
        if (value < 0) {
            throw draft.error(
                    row.line(), "the demand " + Words.quote(row.cell(column)) + " is negative. Write 0 for no demand");
        }
        if (Double.isNaN(value)) {
            missing++;
            return 0;
        }
        if (plain > 0 && !unitByRow) {
            plainUnit = value / plain;
        }
        return value;
    }

    void noteMissing() {
        if (missing > 0) {
            draft.note("took " + Words.count(missing, "cell") + " with no value for 0");
        }
    }

    private double plain(String cell) {
        try {
            return notation.isPlain(cell) ? NumberInput.parseDouble(cell, true) : Double.NaN;
        } catch (NumberFormatException leftToTheGeneralReader) {
            return Double.NaN;
        }
    }
}
