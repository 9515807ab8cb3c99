"""Reads a cache of kind `graph`."""

import re
from functools import cached_property

import numpy as np

from netloom._chunks import SIDE_FILES, Arrays, SplitReader, copied, row_of, side_columns
from netloom._files import reading
from netloom._generation import REBUILD, Generation
from netloom._places import loadable

BY_GRAPH = ("globals", "weight", "tracking", "node_counts")
_POINTERS = {"node": "ptr", "edge": "edge_ptr", "flow": "flow_ptr"}


class GraphReader(SplitReader):
    """A chunk is one .npz file."""

    def __init__(self, generation: Generation, split: str) -> None:
        super().__init__(generation, split)
        chunk_file = re.compile(re.escape(f"{split}/{generation.name}_") + r"\d+\.npz")
        self._chunks = sum(1 for file in generation.files if chunk_file.fullmatch(file))

    def chunks(self) -> int:
        return self._chunks

    def load(self, chunk: int) -> Arrays:
        stem = f"{self.generation.name}_{chunk:04d}"
        path = self.generation.path / self.split / f"{stem}.npz"
        with reading(path, REBUILD), np.load(loadable(path)) as file:
            arrays = dict(file)
        counts = f"{self.split}/node_counts/{stem}.npy"
        if counts in self.generation.files:
            with reading(self.generation.path / counts, REBUILD):
                arrays["node_counts"] = np.load(loadable(self.generation.path / counts))
        return arrays | side_columns(self.generation, lambda what: f"{self.split}/{what}/{stem}.parquet")

    def sample(self, chunk: Arrays, index: int) -> Arrays:
        own = {by: slice(*chunk[name][index : index + 2]) for by, name in _POINTERS.items() if name in chunk}
        whole = {name: chunk[name] for name in (*BY_GRAPH, *SIDE_FILES) if name in chunk}
        sample = row_of(whole, index)
        sample["x"] = copied(chunk["x"][own["node"]])
        sample["edge_index"] = copied(chunk["edge_index"][:, own["edge"]])
        sample["edge_attr"] = copied(chunk["edge_attr"][own["edge"]])
        if "y" in chunk:
            sample["y"] = copied(chunk["y"][own.get(self.target_by, index)])
        if "flow" in own:
            hops = chunk["path_ptr"][own["flow"].start : own["flow"].stop + 1]
            sample["flow_x"] = copied(chunk["flow_x"][own["flow"]])
            sample["path_links"] = copied(chunk["path_links"][hops[0] : hops[-1]])
            sample["path_lengths"] = np.diff(hops)
        return sample

    @cached_property
    def target_by(self) -> str:
        """What `y` has a row for. A cache from before features.json shows it by its lengths, or else by the columns."""
        names = self.generation.arrays.get("y")
        if names is None or names.by:
            return (names and names.by) or ""
        chunk = self.load(0)
        rows = len(chunk["y"])
        by_node = rows == len(chunk["x"])
        by_flow = "flow_x" in chunk and rows == len(chunk["flow_x"])
        if by_flow and (not by_node or "flow_" in str(self.generation.definition["target"])):
            return "flow"
        if by_node and rows == self.count(chunk):
            return "graph" if any(len(it["y"]) != len(it["x"]) for it in self.arrays()) else "node"
        return "node" if by_node else "graph"
