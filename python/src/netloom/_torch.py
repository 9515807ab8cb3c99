"""A split of a cache as a PyTorch dataset."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
import torch
from torch.utils.data import IterableDataset, get_worker_info

from netloom._chunks import Arrays, SplitReader

T = TypeVar("T")


class SplitDataset(IterableDataset[T]):
    """Each worker of a DataLoader reads its own chunks, each once. A shuffle draws on PyTorch's random numbers."""

    def __init__(self, reader: SplitReader, convert: Callable[[Arrays], T], shuffle: bool) -> None:
        self._reader = reader
        self._convert = convert
        self._shuffle = shuffle
        self._length = reader.total()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        reader, worker = self._reader, get_worker_info()
        numbers = np.arange(reader.chunks())
        if worker:
            numbers = numbers[worker.id :: worker.num_workers]
        together = reader.mixed_chunks if self._shuffle else 1
        numbers = numbers[self._order(len(numbers))]
        for first in range(0, len(numbers), together):
            yield from self._mixed([reader.load(int(number)) for number in numbers[first : first + together]])

    def _mixed(self, chunks: list[Arrays]) -> Iterator[T]:
        places = [(chunk, index) for chunk in chunks for index in range(self._reader.count(chunk))]
        for place in self._order(len(places)):
            yield self._convert(self._reader.sample(*places[place]))

    def _order(self, count: int) -> list[int]:
        return torch.randperm(count).tolist() if self._shuffle else list(range(count))


def as_tensors(sample: Arrays) -> dict[str, Any]:
    return {name: _as_tensor(value) for name, value in sample.items()}


def _as_tensor(value: Any) -> Any:
    """A time becomes a count of its units. What else PyTorch has no type for, such as text, stays as it is."""
    if isinstance(value, dict):
        return as_tensors(value)
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind in "mM":
            return torch.from_numpy(np.asarray(value).astype(np.int64))
        return torch.from_numpy(np.asarray(value)) if value.dtype.kind in "biuf" else value.tolist()
    return value
