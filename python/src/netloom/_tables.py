"""Reads one table of a dataset, with columns of `episodes` joined on."""

from collections.abc import Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from netloom._commits import Committed, Shard
from netloom._errors import NetloomError
from netloom._files import check_known
from netloom._parts import part_batches, part_schema, read_part

FACTORS = ("topology", "size", "traffic_profile", "load_level", "dynamics_level")
_JOINED = ("split", *FACTORS, "replicate")


class JoinedTable:
    def __init__(self, committed: Committed, table: str, columns: Sequence[str] | None) -> None:
        if not committed.shards:
            raise NetloomError(f"{committed.data.parent}: has no committed shard yet.")
        self._committed = committed
        self._table = table
        own = self._fields(table)
        fields = own | {name: field for name, field in self._fields("episodes").items() if name not in own}
        if isinstance(columns, str):
            columns = [columns]
        names = list(dict.fromkeys([*own, *_JOINED] if columns is None else columns))
        for name in names:
            check_known(table, "column", name, fields)
        self.schema = pa.schema([fields[name] for name in names])
        self._own = list(dict.fromkeys(["episode_id", *(name for name in names if name in own)]))
        self._joined = [name for name in names if name not in own]

    def _fields(self, table: str) -> dict[str, pa.Field]:
        return {field.name: field for field in part_schema(self._committed, table, self._committed.shards[0])}

    def batches(self, split: str | None, batch_size: int) -> Iterator[pa.RecordBatch]:
        for shard in self._committed.shards:
            columns = list(dict.fromkeys(["episode_id", "split", *self._joined]))
            episodes = read_part(self._committed, "episodes", shard, columns)
            if split is not None:
                episodes = episodes.filter(pc.equal(episodes["split"], split))
            if episodes.num_rows:
                yield from self._of_episodes(shard, episodes, batch_size)

    def _of_episodes(self, shard: Shard, episodes: pa.Table, batch_size: int) -> Iterator[pa.RecordBatch]:
        for batch in part_batches(self._committed, self._table, shard, self._own, batch_size):
            rows = pc.index_in(batch["episode_id"], value_set=episodes["episode_id"])
            if rows.null_count:
                batch, rows = batch.filter(rows.is_valid()), rows.drop_null()
            if len(rows):
                joined = {name: episodes[name].take(rows).combine_chunks() for name in self._joined}
                arrays = [joined[name] if name in joined else batch[name] for name in self.schema.names]
                yield pa.RecordBatch.from_arrays(arrays, schema=self.schema)
