"""Reads a cache of kind `table`."""

from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from netloom._chunks import Arrays, SplitReader, read_rows, side_columns
from netloom._generation import REBUILD, Generation
from netloom._parquet import open_parquet

_MOST_ROWS = 8192
_MOST_VALUES = 1 << 23


class TableReader(SplitReader):
    """An object is (samples, features) if every sample of the cache has one entry, and is otherwise padded."""

    def __init__(self, generation: Generation, split: str) -> None:
        super().__init__(generation, split)
        self.widths = {name: width_of(generation, name) for name in generation.arrays if self._has(name)}

    def _has(self, name: str) -> bool:
        return f"{self.split}/{name}.parquet" in self.generation.files

    @cached_property
    def _rows_in_chunk(self) -> int:
        values = sum((width or 1) * len(self.generation.arrays[name].features) for name, width in self.widths.items())
        return max(1, min(_MOST_ROWS, _MOST_VALUES // max(1, values)))

    def chunks(self) -> int:
        return -(-self.total() // self._rows_in_chunk)

    def load(self, chunk: int) -> Arrays:
        rows = range(self.total())[chunk * self._rows_in_chunk :][: self._rows_in_chunk]
        arrays = side_columns(self.generation, lambda what: f"{self.split}/{what}.parquet", rows)
        for name, width in self.widths.items():
            features = list(self.generation.arrays[name].features)
            table = read_rows(self.generation.path / self.split / f"{name}.parquet", rows, features)
            entries = np.column_stack([pc.list_flatten(table[feature]).to_numpy() for feature in features])
            arrays |= shaped(name, entries, _lengths(table[features[0]]), width)
        return arrays


def shaped(name: str, entries: NDArray[np.float32], lengths: NDArray[Any], width: int | None) -> Arrays:
    """The entries of several samples, one after the other, as an object's arrays."""
    if width is None:
        return {name: entries}
    mask = np.arange(width) < lengths[:, None]
    padded = np.zeros((len(lengths), width, entries.shape[1]), np.float32)
    padded[mask] = entries
    return {name: padded, f"{name}.mask": mask}


def width_of(generation: Generation, name: str) -> int | None:
    """The most entries that a sample of any split has, or None if each has exactly one."""
    if name not in generation.table_widths:
        lengths: set[int] = set()
        column = generation.arrays[name].features[0]
        for file in {f"{split}/{name}.parquet" for split in generation.rows}.intersection(generation.files):
            with open_parquet(generation.path / file, REBUILD) as parquet:
                for batch in parquet.batches(_MOST_ROWS, [column]):
                    lengths.update(np.unique(_lengths(batch[column])).tolist())
        generation.table_widths[name] = None if lengths == {1} else max(lengths, default=0)
    return generation.table_widths[name]


def _lengths(lists: pa.Array | pa.ChunkedArray) -> NDArray[Any]:
    return np.asarray(pc.list_value_length(lists))
