"""A graph sample as PyTorch Geometric's Data."""

from typing import Any

import torch
from torch_geometric.data import Data

from netloom._chunks import Arrays
from netloom._graph_cache import BY_GRAPH
from netloom._torch import as_tensors


class NetworkGraph(Data):  # type: ignore[misc]
    """In a batch, `path_links` goes on counting edges and `path_flows` flows, as `edge_index` does nodes."""

    def __inc__(self, key: str, value: Any, *args: Any, **kwargs: Any) -> int:
        match key:
            case "edge_index":
                return len(self.x)
            case "path_links":
                return len(self.edge_attr)
            case "path_flows":
                return len(self.flow_x)
        return 0

    def __cat_dim__(self, key: str, value: Any, *args: Any, **kwargs: Any) -> int:
        return -1 if key == "edge_index" else 0


def as_graph(sample: Arrays, *, target_by_graph: bool = False) -> NetworkGraph:
    """What a graph has once gets a first dimension of 1, so that a batch has a row for each graph."""
    tensors = as_tensors(sample)
    tensors |= tensors.pop("keys")
    for name in [*BY_GRAPH, *(["y"] if target_by_graph else [])]:
        if name in tensors:
            tensors[name] = tensors[name].unsqueeze(0)
    if "path_lengths" in tensors:
        tensors["path_flows"] = torch.repeat_interleave(tensors["path_lengths"])
    return NetworkGraph(**tensors)
