"""Reads a cache of kind `tensor`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from netloom._bucket import BucketPath
from netloom._bucket_array import BucketArray
from netloom._chunks import SIDE_FILES, Arrays, SplitReader, copied, row_of, side_columns
from netloom._files import reading
from netloom._generation import REBUILD, Generation

_SAMPLES_IN_CHUNK = 2048
_FETCHED_BYTES_IN_CHUNK = 4 << 20
"""What is fetched takes memory, as a map does not, and a shuffle holds 64 chunks."""


class TensorReader(SplitReader):
    """A chunk is a stretch of the arrays' rows. With a window, the samples are the windows."""

    mixed_chunks = 64

    def __init__(self, generation: Generation, split: str) -> None:
        super().__init__(generation, split)
        top = int((generation.definition.get("top") or {}).get("k", 0))
        aux, slash, bare = split.rpartition("/")
        self._folder = (f"nconst_{top}/" if top else "full/") + aux + slash
        self._suffix = f"_{bare}"
        window = generation.definition.get("window")
        self._window = (int(window["history"]), int(window["horizon"])) if window else None
        self._in_bucket: dict[str, BucketArray] = {}

    def _side_file(self, what: str) -> str:
        return f"{self._folder}{what}{self._suffix}.parquet"

    def mapped(self) -> dict[str, NDArray[Any] | BucketArray]:
        files = {name: f"{self._folder}{name}{self._suffix}.npy" for name in ("x", "mask", "y", "starts")}
        return {name: self._map(file) for name, file in files.items() if file in self.generation.files}

    def _map(self, file: str) -> NDArray[Any] | BucketArray:
        path = self.generation.path / file
        if isinstance(path, BucketPath):
            if file not in self._in_bucket:
                self._in_bucket[file] = BucketArray(path, REBUILD)
            return self._in_bucket[file]
        with reading(path, REBUILD):
            mapped: NDArray[Any] = np.load(path, mmap_mode="r")
        return mapped

    @cached_property
    def _samples_in_chunk(self) -> int:
        if not isinstance(self.generation.path, BucketPath):
            return _SAMPLES_IN_CHUNK
        row_bytes = sum(array.nbytes // max(1, len(array)) for array in self.mapped().values())
        return max(1, min(_SAMPLES_IN_CHUNK, _FETCHED_BYTES_IN_CHUNK // max(1, row_bytes)))

    def arrays(self) -> Iterator[Arrays]:
        yield self.mapped() | side_columns(self.generation, self._side_file)

    def total(self) -> int:
        return len(self.mapped()["starts"]) if self._window else super().total()

    def chunks(self) -> int:
        return -(-self.total() // self._samples_in_chunk)

    def load(self, chunk: int) -> Arrays:
        arrays = self.mapped()
        wanted = slice(chunk * self._samples_in_chunk, (chunk + 1) * self._samples_in_chunk)
        rows, relative = range(len(arrays["x"]))[wanted], {}
        if self._window:
            starts = arrays.pop("starts")[wanted]
            rows = range(starts[0], starts[-1] + sum(self._window))
            relative = {"starts": starts - rows.start}
        stretch = {name: np.asarray(array[rows.start : rows.stop]) for name, array in arrays.items()}
        return stretch | relative | side_columns(self.generation, self._side_file, rows)

    def count(self, chunk: Arrays) -> int:
        return len(chunk["starts" if self._window else "x"])

    def sample(self, chunk: Arrays, index: int) -> Arrays:
        if not self._window:
            return row_of(chunk, index)
        history, horizon = self._window
        future = chunk["starts"][index] + history
        sample = row_of({name: chunk[name] for name in ("mask", *SIDE_FILES) if name in chunk}, future - 1)
        sample["x"] = copied(chunk["x"][future - history : future])
        if "y" in chunk:
            sample["y"] = copied(chunk["y"][future : future + horizon])
        return sample
