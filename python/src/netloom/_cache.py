"""One generation of a cache, as NumPy arrays, PyTorch datasets and PyTorch Geometric graphs."""

import functools
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from netloom._chunks import SplitReader
from netloom._commits import Committed
from netloom._errors import NetloomError
from netloom._extras import require
from netloom._files import check_known, in_split_order
from netloom._generation import Generation
from netloom._graph_cache import GraphReader
from netloom._table_cache import TableReader
from netloom._tensor_cache import TensorReader

if TYPE_CHECKING:
    from torch import Tensor
    from torch.utils.data import IterableDataset
    from torch_geometric.data import Data

_READERS: dict[str, type[SplitReader]] = {"table": TableReader, "tensor": TensorReader, "graph": GraphReader}
_FINISH = "Run the sweep again or `netloom cache` to finish it, or pass partial=True to read what is there."


class Cache:
    """The cache in the folder `mlready/<name>/<normaliser>`, or in a copy of it. `Dataset.cache` finds it by name.

    It keeps to the generation that the folder linked to when it was opened.
    """

    def __init__(self, path: str | os.PathLike[str], *, partial: bool = False) -> None:
        self._generation = Generation(Path(path))
        self._config: dict[str, Any] = {}
        if self.kind not in _READERS:
            raise NetloomError(f'{path}: has the kind "{self.kind}". Use a newer netloom package.')
        if not (partial or self._generation.complete):
            raise NetloomError(f"{path}: covers only {len(self._generation.shards)} of its shards. {_FINISH}")

    def _belongs_to(self, dataset: Committed, *, partial: bool) -> None:
        if "from" in self._generation.definition and dataset.config:
            self._config = dataset.config
            covered, committed = len(self._generation.shards), len(dataset.shards)
            if covered < committed and not partial:
                raise NetloomError(f"{self.path}: covers {covered} of the dataset's {committed} shards. {_FINISH}")

    def __repr__(self) -> str:
        return f"<netloom.Cache {self.path}: {self.kind}>"

    @property
    def path(self) -> Path:
        """The generation's folder."""
        return self._generation.path

    @property
    def kind(self) -> str:
        """`table`, `tensor` or `graph`."""
        return self._generation.kind

    @property
    def splits(self) -> tuple[str, ...]:
        """Those that have samples."""
        return in_split_order([split for split, rows in self._generation.rows.items() if rows])

    @property
    def features(self) -> dict[str, list[str]]:
        """By array, the names along its last dimension."""
        return {array: list(names.features) for array, names in self._generation.arrays.items()}

    def arrays(self, split: str) -> Iterator[dict[str, Any]]:
        """The split's NumPy arrays, chunk by chunk. A tensor cache gives one chunk, which is memory-mapped."""
        return self._reader(split).arrays()

    def samples(self, split: str) -> Iterator[dict[str, Any]]:
        """The split's samples one by one, as NumPy arrays."""
        return self._reader(split).samples()

    def torch(self, split: str, *, shuffle: bool = False) -> "IterableDataset[dict[str, Any]]":
        """The split's samples as tensors. With `shuffle`, each pass has a new order."""
        require("torch", "torch")
        from netloom._torch import SplitDataset, as_tensors

        return SplitDataset(self._reader(split), as_tensors, shuffle)

    def graphs(self, split: str, *, shuffle: bool = False) -> "IterableDataset[Data]":
        """The split's samples as PyTorch Geometric graphs. With `shuffle`, each pass has a new order."""
        if self.kind != "graph":
            raise NetloomError(f"{self.path}: is a {self.kind} cache, and has no graphs. Use torch() or arrays().")
        require("geometric", "torch", "torch_geometric")
        from netloom._geometric import as_graph
        from netloom._torch import SplitDataset

        reader = self._reader(split)
        assert isinstance(reader, GraphReader)
        return SplitDataset(reader, functools.partial(as_graph, target_by_graph=reader.target_by == "graph"), shuffle)

    def _reader(self, split: str) -> SplitReader:
        check_known(self.path, "split", split, self.splits)
        return _READERS[self.kind](self._generation, split)

    @overload
    def denormalise(self, array: str, values: "Tensor", *, nodes: str | None = None) -> "Tensor": ...

    @overload
    def denormalise(self, array: str, values: ArrayLike, *, nodes: str | None = None) -> NDArray[np.float64]: ...

    def denormalise(self, array: str, values: Any, *, nodes: str | None = None) -> Any:
        """The raw values of an array whose last dimension is its features. Targets are raw already.

        Where a graph has several kinds of node, `nodes` says which these are. A tensor keeps its device and gradient.
        """
        check_known(self.path, "array", array, self._generation.arrays)
        names = self._generation.arrays[array]
        if nodes is not None:
            check_known(f"{self.path}: {array}", "object", nodes, names.objects)
        elif len(names.objects) > 1:
            raise NetloomError(
                f"{array} holds {' and '.join(names.objects)}, each with its own parameters. Choose one with nodes=."
            )
        torch = sys.modules.get("torch")
        is_tensor = torch is not None and isinstance(values, torch.Tensor)
        values = values if is_tensor else np.asarray(values, np.float64)
        if not names.objects:
            return values
        if values.shape[-1:] != (len(names.features),):
            raise NetloomError(
                f"The values have the shape {tuple(values.shape)}, but the last dimension of {array} is its "
                f"{len(names.features)} features: {', '.join(names.features)}."
            )
        shift, scale = self._generation.shift_and_scale(nodes or names.objects[0], names.features)
        if is_tensor:
            values = values if values.is_floating_point() else values.float()
            return values * values.new_tensor(scale) + values.new_tensor(shift)
        return values * scale + shift
