"""Reads a table's file in one shard, and holds it against the shard's commit.

When a sweep grows, the parts of its short last shard are replaced before the commit is, and a reader may be at work.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa

from netloom._bucket import BucketPath
from netloom._commits import REPAIR, Committed, Part, Shard
from netloom._errors import NetloomError
from netloom._parquet import ParquetFile, open_parquet
from netloom._places import Place

_CHANGED = "If the sweep has grown, open the dataset again. Otherwise run `netloom verify --repair`."
_ROWS_FOR_A_CHECK = 8192
"""A check is a request, so small batches share one."""


def part_schema(committed: Committed, table: str, shard: Shard) -> pa.Schema:
    with _open(committed.part(table, shard), shard.parts[table]) as file:
        return file.schema_arrow


def read_part(committed: Committed, table: str, shard: Shard, columns: list[str] | None = None) -> pa.Table:
    path = committed.part(table, shard)
    with _open(path, shard.parts[table]) as file, _unchanged(path, shard, file):
        return file.read(columns=columns)


def part_batches(
    committed: Committed, table: str, shard: Shard, columns: list[str], batch_size: int
) -> Iterator[pa.RecordBatch]:
    path = committed.part(table, shard)
    with _open(path, shard.parts[table]) as file:
        batches = file.batches(max(batch_size, _ROWS_FOR_A_CHECK) if _at_risk(shard, file) else batch_size, columns)
        while True:
            with _unchanged(path, shard, file):
                batch = next(batches, None)
            if batch is None:
                return
            for first in range(0, batch.num_rows, batch_size):
                yield batch.slice(first, batch_size)


@contextmanager
def _open(path: Place, part: Part) -> Iterator[ParquetFile]:
    with open_parquet(path, REPAIR) as file:
        if Part(file.metadata.num_rows, file.bytes) != part:
            raise NetloomError(
                f"{path}: has {file.metadata.num_rows} rows in {file.bytes} bytes, and its commit says "
                f"{part.rows} in {part.bytes}. {_CHANGED}"
            )
        yield file


def _at_risk(shard: Shard, file: ParquetFile) -> bool:
    """An open file in a folder keeps its bytes. A range comes from whichever object has the key by then."""
    return shard.short and file.ranged


@contextmanager
def _unchanged(path: Place, shard: Shard, file: ParquetFile) -> Iterator[None]:
    """The check also follows a read that failed, since it then gives the cause."""
    try:
        yield
    finally:
        if _at_risk(shard, file) and isinstance(path, BucketPath) and path.size() != file.bytes:
            raise NetloomError(f"{path}: was replaced while it was read. {_CHANGED}")
