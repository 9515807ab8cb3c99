package io.netloom.model.table;

/** The tables that code outside an engine reads by name. Where two engines have one, its keys are the same. */
public final class TableNames {
    public static final String EPISODES = "episodes";
    public static final String EVENTS = "events";
    public static final String DEMANDS = "demands";
    public static final String ROUTER_SUMMARY = "router_summary";
    public static final String FLOW_SUMMARY = "flow_summary";
    public static final String LINK_SUMMARY = "link_summary";
    public static final String TRANSFERS = "transfers";
    public static final String FLOW_TELEMETRY = "flow_telemetry";
    public static final String NETWORK_TELEMETRY = "network_telemetry";
    public static final String LINK_TELEMETRY = "link_telemetry";
    public static final String POTENTIAL_FIELD = "potential_field";
    public static final String FLOW_PATHS = "flow_paths";

    private TableNames() {}
}
