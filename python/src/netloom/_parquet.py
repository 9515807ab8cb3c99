"""Opens a Parquet file so that, from a bucket, only what is read is fetched, and a bounded part of that at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from netloom._files import reading
from netloom._places import Place

_WHOLE_BYTES = 256 << 10
"""A smaller file comes in one request, and not in one for its footer and more for its columns."""
_AHEAD_BYTES = 16 << 20


class ParquetFile(pq.ParquetFile):  # type: ignore[misc]
    """`ranged` says that each read goes to the store, which by then may hold another object under the key."""

    def __init__(self, path: Place) -> None:
        self.ranged = False
        if isinstance(path, Path):
            source = pa.OSFile(str(path))
        else:
            source = path.open()
            self.ranged = source.size() > _WHOLE_BYTES
            source = source if self.ranged else pa.BufferReader(source.read_buffer())
        self.bytes: int = source.size()
        super().__init__(source, pre_buffer=self.ranged)

    def batches(self, batch_size: int, columns: list[str]) -> Iterator[pa.RecordBatch]:
        for groups in self._fetched_together() if self.ranged else [None]:
            yield from self.iter_batches(batch_size, groups, columns)

    def _fetched_together(self) -> Iterator[list[int]]:
        """pyarrow keeps all that it has fetched of the row groups that it is asked for."""
        groups: list[int] = []
        held = 0
        for number in range(self.num_row_groups):
            group = self.metadata.row_group(number)
            size = sum(group.column(column).total_compressed_size for column in range(group.num_columns))
            if groups and held + size > _AHEAD_BYTES:
                yield groups
                groups, held = [], 0
            groups.append(number)
            held += size
        if groups:
            yield groups


@contextmanager
def open_parquet(path: Place, remedy: str) -> Iterator[ParquetFile]:
    with reading(path, remedy):
        file = ParquetFile(path)
        try:
            yield file
        finally:
            file.close(force=True)
