"""What the three kinds of cache have in common: a split is a list of chunks, each of which is loaded by itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from netloom._generation import REBUILD, Generation
from netloom._parquet import open_parquet
from netloom._places import Place

Arrays = dict[str, Any]
"""Arrays by name. Under `keys` and `keep` is a further dict, of columns."""

SIDE_FILES = ("keys", "keep")


class SplitReader(ABC):
    """Reads one split. It holds no open file, so it can be sent to another process."""

    mixed_chunks: ClassVar[int] = 4
    """How many chunks' samples a shuffle mixes."""

    def __init__(self, generation: Generation, split: str) -> None:
        self.generation = generation
        self.split = split

    @abstractmethod
    def chunks(self) -> int: ...

    @abstractmethod
    def load(self, chunk: int) -> Arrays: ...

    def arrays(self) -> Iterator[Arrays]:
        return map(self.load, range(self.chunks()))

    def total(self) -> int:
        """The number of samples."""
        return self.generation.rows[self.split]

    def count(self, chunk: Arrays) -> int:
        return len(next(iter(chunk["keys"].values())))

    def sample(self, chunk: Arrays, index: int) -> Arrays:
        return row_of(chunk, index)

    def samples(self) -> Iterator[Arrays]:
        for chunk in map(self.load, range(self.chunks())):
            for index in range(self.count(chunk)):
                yield self.sample(chunk, index)


def row_of(arrays: Arrays, index: int | slice) -> Arrays:
    """A copy, so that a sample neither keeps its chunk in memory nor is read-only."""
    return {name: row_of(it, index) if isinstance(it, dict) else copied(it[index]) for name, it in arrays.items()}


def copied(value: Any) -> Any:
    return np.array(value) if isinstance(value, np.ndarray) else value


def read_rows(path: Place, rows: range | None = None, columns: list[str] | None = None) -> pa.Table:
    """Decodes only the row groups that hold the rows."""
    with open_parquet(path, REBUILD) as file:
        if rows is None:
            return file.read(columns)
        sizes = [file.metadata.row_group(group).num_rows for group in range(file.num_row_groups)]
        starts = np.cumsum([0, *sizes])
        groups = [group for group in range(len(sizes)) if starts[group] < rows.stop and starts[group + 1] > rows.start]
        return file.read_row_groups(groups, columns).slice(rows.start - starts[groups[0]], len(rows))


def side_columns(generation: Generation, file_of: Callable[[str], str], rows: range | None = None) -> Arrays:
    """The columns of the files `keys` and `keep`. `file_of` gives the place of each in the generation."""
    files = {what: file_of(what) for what in SIDE_FILES}
    return {
        what: _columns(read_rows(generation.path / file, rows))
        for what, file in files.items()
        if file in generation.files
    }


def _columns(table: pa.Table) -> dict[str, NDArray[Any]]:
    return {name: np.array(table[name].to_numpy()) for name in table.column_names}
