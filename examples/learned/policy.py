"""Link weights as a learned function of what each link has just seen. It fits any graph."""

from pathlib import Path
from typing import Any

import netloom
import numpy as np
from numpy.typing import NDArray

FEATURES = ["log latency", "log capacity", "share lost", "utilisation", "its square", "fill ahead", "drops ahead"]
PARAMETERS = len(FEATURES) + 1  # The last says how slowly the policy forgets.


class LearnedWeights(netloom.Policy):
    def __init__(self, parameters: NDArray[np.float64]) -> None:
        self.slopes = parameters[:-1]
        self.kept = 1 / (1 + np.exp(-parameters[-1]))

    def begin(self, network: netloom.Network) -> None:
        self.recent = np.zeros((3, network.links))

    def act(self, network: netloom.Network, observation: dict[str, NDArray[Any]]) -> NDArray[np.float64]:
        ahead = network.link_target
        now = [
            observation["utilisation"],
            (observation["queue_depth"] / network.buffer)[ahead],
            np.minimum(observation["node_dropped"] / network.buffer, 1)[ahead],
        ]
        self.recent = self.kept * self.recent + (1 - self.kept) * np.array(now)
        busy, fill, drops = self.recent
        lost = 1 - observation["capacity"] / network.capacity
        capacity = np.log(network.capacity / network.capacity.max())
        features = np.array([np.log(network.latency), capacity, lost, busy, busy**2, fill, drops])
        weights: NDArray[np.float64] = np.exp(np.clip(self.slopes @ features, -10, 10))
        return weights


if __name__ == "__main__":
    LearnedWeights(np.loadtxt(Path(__file__).with_name("parameters.txt"))).serve()
