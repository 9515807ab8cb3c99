"""One generation of a cache, as NumPy arrays, PyTorch datasets and PyTorch Geometric graphs."""

import functools
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from netloom._chunks import Arrays, SplitReader
from netloom._commits import Committed
from netloom._errors import NetloomError
from netloom._extras import require
from netloom._files import check_known, in_split_order
from netloom._generation import Generation
from netloom._graph_cache import GraphReader
from netloom._live import LiveSamples
from netloom._places import Place, Shown, place_of, shown
from netloom._steps import Step
from netloom._table_cache import TableReader
from netloom._tensor_cache import TensorReader

if TYPE_CHECKING:
    from torch import Tensor
    from torch_geometric.data import Data

    from netloom._torch import SplitDataset

T = TypeVar("T")

_READERS: dict[str, type[SplitReader]] = {"table": TableReader, "tensor": TensorReader, "graph": GraphReader}
_FINISH = "Run the sweep again or `netloom cache` to finish it, or pass partial=True to read what is there."


class Cache:
    """The cache in the folder `mlready/<name>/<normaliser>`, or in a copy of it. `Dataset.cache` finds it by name.

    The folder may be in a bucket, as `s3://bucket/prefix/mlready/<name>/<normaliser>`. The cache keeps to the
    generation that was current when it was opened.
    """

    def __init__(self, path: str | os.PathLike[str], *, partial: bool = False) -> None:
        self._open(place_of(path), partial)

    def _open(self, path: Place, partial: bool) -> None:
        self._generation = Generation(path)
        self._engine: str | None = None
        if self.kind not in _READERS:
            raise NetloomError(f'{path}: has the kind "{self.kind}". Use a newer netloom package.')
        if not (partial or self._generation.complete):
            raise NetloomError(f"{path}: covers only {len(self._generation.shards)} of its shards. {_FINISH}")

    @classmethod
    def _of(cls, dataset: Committed, path: Place, *, partial: bool) -> "Cache":
        """It is in the dataset's store, whatever the environment says by now."""
        cache = cls.__new__(cls)
        cache._open(path, partial)
        cache._belongs_to(dataset, partial=partial)
        return cache

    def _belongs_to(self, dataset: Committed, *, partial: bool) -> None:
        if "from" in self._generation.definition and dataset.config:
            self._engine = dataset.config.get("engine", "slotted")
            covered, committed = len(self._generation.shards), len(dataset.shards)
            if covered < committed and not partial:
                raise NetloomError(f"{self.path}: covers {covered} of the dataset's {committed} shards. {_FINISH}")

    def __repr__(self) -> str:
        return f"<netloom.Cache {self.path}: {self.kind}>"

    @property
    def path(self) -> Shown:
        """The generation's folder: a Path, or in a bucket its address."""
        return shown(self._generation.path)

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
        """The split's NumPy arrays, chunk by chunk. A tensor cache gives one chunk, which is memory-mapped.

        From a bucket, that chunk's arrays fetch the rows that they are indexed with.
        """
        return self._reader(split).arrays()

    def samples(self, source: str | Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        """A split's samples one by one, as NumPy arrays. Of tapped steps, it makes such samples' inputs and keys."""
        if isinstance(source, str):
            return self._reader(source).samples()
        return LiveSamples(self._generation, self._engine).of(source)

    @overload
    def torch(self, source: str, *, shuffle: bool = False) -> "SplitDataset[dict[str, Any]]": ...

    @overload
    def torch(self, source: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]: ...

    def torch(self, source: str | Iterable[dict[str, Any]], *, shuffle: bool = False) -> Iterable[dict[str, Any]]:
        """The samples as tensors: for a split, in a dataset. With `shuffle`, each pass has a new order."""
        require("torch", "torch")
        from netloom._torch import as_tensors

        return self._converted(source, as_tensors, shuffle)

    @overload
    def graphs(self, source: str, *, shuffle: bool = False) -> "SplitDataset[Data]": ...

    @overload
    def graphs(self, source: Iterable[dict[str, Any]]) -> "Iterator[Data]": ...

    def graphs(self, source: str | Iterable[dict[str, Any]], *, shuffle: bool = False) -> "Iterable[Data]":
        """As `torch`, but each sample is a PyTorch Geometric graph."""
        if self.kind != "graph":
            raise NetloomError(f"{self.path}: is a {self.kind} cache, and has no graphs. Use torch() or arrays().")
        require("geometric", "torch", "torch_geometric")
        from netloom._geometric import as_graph

        by_graph = GraphReader(self._generation, "train").target_by == "graph"
        return self._converted(source, functools.partial(as_graph, target_by_graph=by_graph), shuffle)

    def _converted(self, source: str | Iterable[Step], convert: Callable[[Arrays], T], shuffle: bool) -> Iterable[T]:
        from netloom._torch import SplitDataset

        if isinstance(source, str):
            return SplitDataset(self._reader(source), convert, shuffle)
        if shuffle:
            raise NetloomError("Tapped steps come in their own order. Only a split can be shuffled.")
        return map(convert, self.samples(source))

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
        fitted = nodes or next(iter(names.objects), None)
        if fitted is None or fitted not in self._generation.parameters:
            return values
        if values.shape[-1:] != (len(names.features),):
            raise NetloomError(
                f"The values have the shape {tuple(values.shape)}, but the last dimension of {array} is its "
                f"{len(names.features)} features: {', '.join(names.features)}."
            )
        own_names = tuple(self._generation.parameters[fitted]) if len(names.objects) > 1 else names.features
        shift, scale = self._generation.shift_and_scale(fitted, own_names)
        if is_tensor:
            values = values if values.is_floating_point() else values.float()
            return values * values.new_tensor(scale) + values.new_tensor(shift)
        return values * scale + shift
