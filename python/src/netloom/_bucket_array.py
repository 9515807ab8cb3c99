"""What stands in for a memory map when a .npy file is in a bucket."""

import io
import math
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import DTypeLike, NDArray

from netloom._bucket import BucketPath
from netloom._files import reading

_HEADER_BYTES = 4096
_GAP_BYTES = 64 << 10
"""Rows that are closer come in one request, which costs less than two."""
_REQUEST_BYTES = 8 << 20


class BucketArray(NDArrayOperatorsMixin):
    """Indexing fetches the rows that the first index names, and gives a NumPy array. `np.asarray` fetches all."""

    def __init__(self, path: BucketPath, remedy: str) -> None:
        self._path = path
        self._remedy = remedy
        self._opened: dict[int, pa.NativeFile] = {}
        with self._reading():
            header = io.BytesIO(self._file().read_at(_HEADER_BYTES, 0))
            if np.lib.format.read_magic(header) != (1, 0):
                raise ValueError("it is not of version 1.0 of NumPy's format")
            self.shape, by_column, self.dtype = np.lib.format.read_array_header_1_0(header)
            self._start = header.tell()
            if by_column or self.dtype.hasobject or not self.shape:
                raise ValueError("it does not hold rows of numbers")
            if self._file().size() < self._start + self.nbytes:
                raise ValueError("it is shorter than its header says")
        self._row_bytes = math.prod(self.shape[1:]) * self.dtype.itemsize
        self._rows_in_request = max(1, _REQUEST_BYTES // max(1, self._row_bytes))

    def _reading(self) -> AbstractContextManager[None]:
        return reading(self._path, self._remedy)

    def _file(self) -> pa.NativeFile:
        """Kept open, which saves a request for each read. It belongs to the client of one process."""
        if os.getpid() not in self._opened:
            self._opened[os.getpid()] = self._path.open()
        return self._opened[os.getpid()]

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_opened": {}}

    def __repr__(self) -> str:
        return f"<array {self._path}: {self.dtype} {self.shape}>"

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        for first in range(0, len(self), self._rows_in_request):
            yield from self[first : first + self._rows_in_request]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError(f"{self._path}: is in a bucket, so it cannot be had without a copy.")
        return np.asarray(self[:], dtype)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        if any(isinstance(it, BucketArray) for it in options.get("out", ())):
            raise ValueError(f"{self._path}: is read-only.")
        return getattr(ufunc, method)(*(it[:] if isinstance(it, BucketArray) else it for it in inputs), **options)

    def __getitem__(self, index: Any) -> Any:
        """The first index is put in terms of the fetched rows, and stays of its kind, so that NumPy's rules hold."""
        first, *others = (index if isinstance(index, tuple) else (index,)) or (...,)
        if isinstance(first, slice):
            rows = np.arange(*first.indices(len(self)))
            order = -1 if (first.step or 1) < 0 else 1
            return self._fetch(rows[::order])[(slice(None, None, order), *others)]
        rows = np.asarray(first)
        if rows.dtype == bool and rows.shape == self.shape[:1]:
            rows = np.flatnonzero(rows)
        if rows.dtype.kind not in "iu" and rows.shape != (0,):
            return self[:][index]
        outside = rows[(rows < -len(self)) | (rows >= len(self))]
        if outside.size:
            raise IndexError(f"index {outside[0]} is out of bounds for axis 0 with size {len(self)}")
        wanted, places = np.unique(rows.astype(np.int64) % max(1, len(self)), return_inverse=True)
        return self._fetch(wanted)[(places.reshape(rows.shape), *others)]

    def _fetch(self, rows: NDArray[np.int64]) -> NDArray[Any]:
        """`rows` ascend."""
        fetched = np.empty((len(rows), *self.shape[1:]), self.dtype)
        if not fetched.size:
            return fetched
        done = 0
        for near in np.split(rows, 1 + np.flatnonzero((np.diff(rows) - 1) * self._row_bytes > _GAP_BYTES)):
            while len(near):
                count = int(np.searchsorted(near, near[0] + self._rows_in_request))
                fetched[done : done + count] = self._span(int(near[0]), int(near[count - 1]) + 1)[
                    near[:count] - near[0]
                ]
                done, near = done + count, near[count:]
        return fetched

    def _span(self, start: int, stop: int) -> NDArray[Any]:
        with self._reading():
            content = self._file().read_at((stop - start) * self._row_bytes, self._start + start * self._row_bytes)
            return np.frombuffer(content, self.dtype).reshape(stop - start, *self.shape[1:])
