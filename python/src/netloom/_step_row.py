"""A tapped step as a row of a telemetry table, in which a cache's names mean what they mean in a dataset."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from netloom._errors import NetloomError
from netloom._steps import Step, typed

STEP_TABLES = ("network_telemetry", "link_telemetry", "flow_telemetry")
LATER_TABLES = (
    "router_summary",
    "flow_summary",
    "link_summary",
    "potential_field",
    "flow_paths",
    "demands",
    "events",
    "transfers",
)

_KEYS = {"episode_id", "router", "step"}
_COUNTS = {"offered", "admitted", "delivered", "dropped", "queued", "in_transit", "mean_delay", "route_changes"}
_OF_CONNECTIONS = {"open_transfers", "window", "rtt"}
_BY_DIRECTION = {"load", "bits", "queued", "dropped"}
_COLUMNS = {
    "network_telemetry": _KEYS | _COUNTS | {"queue_depth", "node_dropped", "delivered_bits"},
    "link_telemetry": _KEYS | {f"{name}_{way}" for name in _BY_DIRECTION for way in ("uv", "vu")},
    "flow_telemetry": _KEYS | _COUNTS | {"flow", "mmpp_state", *_OF_CONNECTIONS},
}
_BY_EDGE = (_COLUMNS["link_telemetry"] - _KEYS) | {
    "edge_u",
    "edge_v",
    "capacity",
    "latency",
    "capacity_now",
    "impaired",
}


@dataclass(frozen=True)
class StepRow:
    """`flow` is the tracked flow of a row of `flow_telemetry`."""

    step: Step
    table: str
    flow: int | None = None

    def keys(self) -> dict[str, Any]:
        keys = {
            "run": self.field("run"),
            "episode_id": np.int32(self.field("episode_id")),
            "router": self.field("router"),
            "step": np.int32(self.field("step")),
        }
        return keys if self.flow is None else keys | {"flow": np.int16(self.flow)}

    def field(self, name: str) -> Any:
        if name not in self.step:
            raise NetloomError(
                f'A step has no field "{name}", which the cache needs. Tap the engine that made the cache, and leave '
                "out `fields`. The command `netloom tap` needs --with-episode."
            )
        return self.step[name] if name in ("episode", "flows", "connections") else typed(name, self.step[name])

    def of_episode(self, name: str) -> Any:
        episode = self.field("episode")
        if name not in episode:
            raise NetloomError(f"The cache needs episodes.{name}, which the engine of these steps does not have.")
        return typed(name, episode[name])

    def column(self, name: str, near: str = "") -> Any:
        """A bare name is in the table `near`, if that has it, and otherwise in the row's own."""
        table, _, column = name.rpartition(".")
        if not table:
            table = near if self._has(near, column) else self.table
        if column == "degree":
            return np.bincount(self.edge_index()[0], minlength=self.of_episode("n_nodes"))
        if column == "impaired":
            return self.field("capacity_now") < self.of_episode("capacity")
        if column in ("buffer", "capacity_now") or column in _KEYS:
            return self.field(column)
        if table == "episodes":
            return self.of_episode(column)
        if table == "flow_telemetry" and column in _OF_CONNECTIONS:
            return typed(column, self.field("connections")[column])[self.flow].item()
        if table == "flow_telemetry":
            return self.flow if column == "flow" else typed(column, self.field("flows")[column])[self.flow].item()
        return self.field(column)

    def _has(self, table: str, column: str) -> bool:
        return column in (self.field("episode") if table == "episodes" else _COLUMNS.get(table, ()))

    def by_link(self, name: str) -> Any:
        """What a name means among the features of edges."""
        sent = name.removeprefix("link_telemetry.")
        if sent in _BY_DIRECTION and name not in _COLUMNS[self.table]:
            return _alternate(self.field(f"{sent}_uv"), self.field(f"{sent}_vu"))
        episode = self.field("episode")
        if name == "capacity_now" and "link_capacity" in episode:
            return self.field("link_capacity_now")
        if name == "impaired":
            return self.by_link("capacity_now") < self.by_link("episodes.capacity")
        own = name.replace("episodes.", "link_", 1)
        if own != name and own in episode:
            return self.of_episode(own)
        values = self.column(name)
        return _alternate(values, values) if name.rpartition(".")[2] in _BY_EDGE else values

    def edge_index(self) -> NDArray[np.int64]:
        u, v = self.of_episode("edge_u"), self.of_episode("edge_v")
        return np.stack([_alternate(u, v), _alternate(v, u)])


def rows_of(step: Step, table: str) -> list[StepRow]:
    row = StepRow(step, table)
    if table != "flow_telemetry":
        return [row]
    return [StepRow(step, table, flow) for flow in range(row.of_episode("tracked_flows"))]


def _alternate(first: NDArray[Any], second: NDArray[Any]) -> NDArray[Any]:
    return np.column_stack([first, second]).ravel()
