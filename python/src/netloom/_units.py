"""The units of dataset version 1, whose manifest gives none. That version's tables never change."""

_STEP = {"step": "steps"}
_BY_STEP = dict.fromkeys(["offered", "admitted", "delivered", "dropped", "queued", "in_transit"], "packets")
_TOTALS = dict.fromkeys(["offered", "delivered", "dropped", "in_flight"], "packets")
_RATES = ["total_capacity", "capacity", "flow_mean_rate", "flow_idle_rate", "flow_burst_rate"]
_DELAYS = ["mean_delay", "delay_std", "p50_delay", "p95_delay", "p99_delay", "max_delay", "mean_queueing_delay"]

_UNITS = {
    "episodes": dict.fromkeys(["steps", "field_stride", "latency"], "steps")
    | dict.fromkeys(_RATES, "packets per step"),
    "events": {"start": "steps", "end": "steps"},
    "router_summary": _TOTALS
    | {"mean_delay": "steps", "p99_delay": "steps", "mean_queue": "packets", "max_queue": "packets"},
    "flow_summary": _TOTALS
    | dict.fromkeys(["min_latency", "mean_path_latency", *_DELAYS], "steps")
    | {"mean_rate": "packets per step", "min_hops": "hops", "mean_hops": "hops"},
    "flow_telemetry": _STEP | _BY_STEP | {"mean_delay": "steps"},
    "network_telemetry": _STEP
    | _BY_STEP
    | {"mean_delay": "steps", "queue_depth": "packets", "node_dropped": "packets"},
    "link_telemetry": _STEP | {"load_uv": "packets", "load_vu": "packets"},
    "potential_field": _STEP,
    "flow_paths": _STEP,
}


def first_version_units(table: str) -> dict[str, str]:
    return dict(_UNITS[table])
