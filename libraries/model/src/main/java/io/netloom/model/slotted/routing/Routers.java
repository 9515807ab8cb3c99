package io.netloom.model.slotted.routing;

/** Lists the routers. */
public final class Routers {
    private Routers() {}

    public static Router named(String name, RoutingInputs view) {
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
