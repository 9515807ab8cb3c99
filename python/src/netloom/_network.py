"""What a policy is told once in an episode."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from netloom._protocol import Message


@dataclass(frozen=True, eq=False)
class Network:
    """An episode's graph and flows. Links are directed: link `2e` runs along edge `e` from u to v, and `2e + 1` back.

    `capacity` and `latency` are by link: in packets a step and in steps, or under the packet engine in bits a second
    and in seconds. `buffer` is by node, in packets. `seed` is for a policy that draws. The last three are None but
    under the packet engine.
    """

    engine: str
    seed: int
    steps: int
    every: int
    link_source: NDArray[np.int64]
    link_target: NDArray[np.int64]
    capacity: NDArray[np.float64]
    latency: NDArray[np.float64]
    buffer: NDArray[np.int64]
    flow_source: NDArray[np.int64]
    flow_sink: NDArray[np.int64]
    step_s: float | None = None
    flow_mean_packet_bits: NDArray[np.float64] | None = None
    flow_class: NDArray[np.int64] | None = None

    @property
    def nodes(self) -> int:
        return len(self.buffer)

    @property
    def links(self) -> int:
        return len(self.link_source)

    @property
    def flows(self) -> int:
        return len(self.flow_source)


_KNOWN = {field.name for field in fields(Network)}


def network_of(episode: Message) -> Network:
    """Passes over what a later netloom has added."""
    values: dict[str, Any] = {
        name: array if array.ndim else array.item() for name, array in episode.arrays.items() if name in _KNOWN
    }
    return Network(engine=episode.text, **values)
