"""What an operator would check on each edge, with the answers weighed by counting."""

import netloom
from torch import Tensor
from torch_geometric.data import Batch
from torch_geometric.utils import scatter

# A degraded link keeps at most this share of its capacity.
MOST_LEFT = 0.6
CHECKS = 11


def symptoms(cache: netloom.Cache, batch: Batch) -> Tensor:
    """By edge, a number for its answers to all checks. Links 2e and 2e + 1 are the two directions of edge e."""
    node = dict(zip(cache.features["x"], cache.denormalise("x", batch.x).round().T, strict=True))
    raw = cache.denormalise("edge_attr", batch.edge_attr).round()
    load, capacity, latency = (raw[:, cache.features["edge_attr"].index(n)] for n in ["load", "capacity", "latency"])
    sender, receiver = batch.edge_index
    traffic = scatter(load, sender, dim_size=batch.num_nodes) + scatter(load, receiver, dim_size=batch.num_nodes)
    queue = node["queue_depth"][sender]

    def either_way(check: Tensor) -> Tensor:
        return check.view(-1, 2).any(1).long()

    checks = [
        either_way(load > 0),
        either_way(load > MOST_LEFT * capacity),
        either_way((load > 0) & (queue > 0)),
        either_way((load > 0) & (queue > capacity)),
        either_way(queue > 0),
        either_way(node["node_dropped"][sender] > 0),
        # A node with no traffic may have failed, and a short edge between busy nodes should not be idle.
        *(either_way(traffic[sender] <= packets) for packets in [0, 4, 16]),
        *(either_way(latency <= steps) for steps in [1, 2]),
    ]
    number: Tensor = batch.globals.argmax(1)[batch.batch[sender[::2]]]
    for check in checks:
        number = 2 * number + check
    return number


class Rules:
    """Scores an edge by how often edges with the same router and symptoms were impaired in training."""

    def __init__(self, cache: netloom.Cache, train: Batch) -> None:
        self.cache = cache
        seen, truth = symptoms(cache, train), train.y[::2]
        # Each count starts from one edge of average health, so that rare symptoms do not score 0 or 1.
        size = train.globals.size(1) << CHECKS
        self.risk: Tensor = (seen.bincount(truth, size) + truth.mean()) / (seen.bincount(None, size) + 1)

    def __call__(self, batch: Batch) -> Tensor:
        return self.risk[symptoms(self.cache, batch)]
