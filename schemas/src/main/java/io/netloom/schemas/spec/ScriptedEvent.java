package io.netloom.schemas.spec;

/**
 * A failure or degradation that the sweep places.
 *
 * @param kind as in the table {@code events}
 * @param candidates for {@link Pick#LISTED}: the edges to draw from, or the nodes if it is a node that fails
 * @param end a step, or if {@code endIsLength}, a number of steps from the start
 */
public record ScriptedEvent(
        String kind, Pick pick, int[] candidates, Span start, Span end, boolean endIsLength, Span factor) {
    /** How its link or node is chosen. The last two go by the traffic that calibration gives the links. */
    public enum Pick {
        LISTED,
        BUSIEST,
        USED
    }

    /** A range to draw from, with both its ends. */
    public record Span(double least, double most) {}
}
