"""Makes the inputs of one sample from one row, for each kind of cache."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from netloom._chunks import Arrays, row_of
from netloom._errors import NetloomError
from netloom._generation import Generation
from netloom._live_features import LiveFeatures
from netloom._step_row import StepRow
from netloom._table_cache import shaped, width_of
from netloom._tensor_cache import TensorReader


class LiveTable:
    def __init__(self, generation: Generation) -> None:
        definition = generation.definition
        self._objects = {}
        for array, names in generation.arrays.items():
            flag, _, name = array.rpartition("/")
            written = (definition["flags"][flag] if flag else definition["objects"])[name]
            self._objects[array] = LiveFeatures(generation, written, name, names.features), width_of(generation, array)

    def __call__(self, row: StepRow) -> Arrays:
        sample: Arrays = {}
        for array, (features, width) in self._objects.items():
            entries = features.normalised(features.raw(row))
            own_width = None if width is None and len(entries) == 1 else max(width or 1, len(entries))
            sample |= row_of(shaped(array, entries, np.array([len(entries)]), own_width), 0)
        return sample


class LiveTensor:
    """A sample is as wide as those of its episode's split, or else of train, unless it has more entries itself."""

    def __init__(self, generation: Generation) -> None:
        ((name, written),) = generation.definition["objects"].items()
        top = generation.definition.get("top") or {}
        self._top = int(top.get("k", 0))
        self._length = generation.definition.get("length")
        self._features = LiveFeatures(generation, written, name, by=top["by"] if self._top else None)
        splits = [split for split, rows in generation.rows.items() if rows]
        self._widths = {split: TensorReader(generation, split).mapped()["x"].shape[1] for split in splits}

    def __call__(self, row: StepRow) -> Arrays:
        raw = self._features.raw(row)
        if self._top:
            raw = raw[np.argsort(-raw[:, -1], kind="stable")[: self._top]]
        if self._length and len(raw) > int(self._length):
            raise NetloomError(
                f"Episode {row.field('episode_id')} has {len(raw)} entries, but the cache's `length` is {self._length}."
            )
        width = max(len(raw), self._widths.get(row.of_episode("split"), self._widths.get("train", 0)))
        x = np.zeros((width, len(self._features.names)), np.float32)
        x[: len(raw)] = self._features.normalised(raw)
        return {"x": x, "mask": np.arange(width) < len(raw)}


class LiveGraph:
    def __init__(self, generation: Generation) -> None:
        definition, fitted = generation.definition, generation.parameters
        edges = definition.get("edges") or {}
        nodes = definition.get("nodes") or {}
        self._connect = str(edges.get("connect", "")).lower()
        self._nodes = [LiveFeatures(generation, written, name) for name, written in nodes.items() if name in fitted]
        self._edges = LiveFeatures(generation, edges["features"], "edges") if "edges" in fitted else None
        self._globals = LiveFeatures(generation, definition["globals"], "globals") if "globals" in fitted else None

    def __call__(self, row: StepRow) -> Arrays:
        in_network = row.of_episode("n_nodes") if self._connect == "topology" else None
        raw = [features.raw(row, entries=in_network) for features in self._nodes]
        normalised = [features.normalised(values) for features, values in zip(self._nodes, raw, strict=True)]
        x = np.concatenate(normalised) if raw else np.zeros((in_network or 0, 0), np.float32)
        edge_index = self._edge_index(row, len(x))
        counts = {"num_nodes": len(x), "num_edges": edge_index.shape[1]}

        def of_edges(name: str) -> Any:
            end, _, feature = name.partition(".")
            if end not in ("src", "dst"):
                return row.by_link(name)
            return np.concatenate(raw)[edge_index[int(end == "dst")], self._nodes[0].names.index(feature)]

        sample = {"x": x, "edge_index": edge_index, "edge_attr": np.zeros((counts["num_edges"], 0), np.float32)}
        if self._edges:
            sample["edge_attr"] = self._edges.normalised(self._edges.raw(row, of_edges, counts["num_edges"]))
        if self._globals:
            scalars = self._globals.raw(row, lambda name: counts[name] if name in counts else row.column(name))
            sample["globals"] = self._globals.normalised(scalars)[0]
        if len(raw) > 1:
            sample["node_counts"] = np.array([len(values) for values in raw], np.int64)
        return sample

    def _edge_index(self, row: StepRow, nodes: int) -> NDArray[np.int64]:
        if self._connect == "topology":
            return row.edge_index()
        pairs = nodes if self._connect == "complete" else 0
        return np.indices((pairs, pairs), np.int64).reshape(2, -1)
