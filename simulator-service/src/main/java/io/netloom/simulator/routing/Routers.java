package io.netloom.simulator.routing;

/** Lists the routers. */
public final class Routers {
    private Routers() {}

    public static Router named(String name, View view) {
        return switch (name) {
            case "shortest_path" -> EqualCost.shortestPath(view);
            case "ecmp" -> EqualCost.ecmp(view);
            case "adaptive" -> new Adaptive(view);
            case "backpressure" -> new Backpressure(view);
            case "potential" -> new Potential(view);
            default -> throw new IllegalArgumentException("unknown router \"" + name + "\"");
        };
    }
}
