"""An output folder: its tables, episodes and caches."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc

from netloom._cache import Cache
from netloom._commits import Committed, Shard, read_commits
from netloom._errors import NetloomError
from netloom._extras import require
from netloom._files import check_known, in_split_order
from netloom._node_names import node_names
from netloom._parts import read_part
from netloom._places import Shown, names_in, place_of, read_each, shown
from netloom._pointer import normalisers
from netloom._tables import JoinedTable

if TYPE_CHECKING:
    import networkx as nx

_BATCH_SIZE = 8192


def open(path: str | os.PathLike[str], *, partial: bool = False) -> "Dataset":
    """Opens the output folder of `netloom run` or `netloom cache`, which may be `s3://bucket/prefix`.

    An unfinished dataset or cache is refused, unless `partial` is true.
    """
    return Dataset(path, partial=partial)


class Dataset:
    """The shards that were committed when it was opened. A folder with only caches has no tables and no splits."""

    def __init__(self, path: str | os.PathLike[str], *, partial: bool = False) -> None:
        self._root = place_of(path).absolute()
        self.path: Shown = shown(self._root)
        self._partial = partial
        if (self._root / "data/_commits").is_dir():
            self._committed = read_commits(self._root / "data")
        elif (self._root / "mlready").is_dir():
            self._committed = Committed(self._root / "data", {}, {}, (), 0)
        else:
            found = "has neither data/_commits nor mlready" if self._root.is_dir() else "is no folder"
            raise NetloomError(f"{self.path}: {found}. Give the output folder of a run, such as out/demo.")
        if not (partial or self.complete):
            raise NetloomError(
                f"{self.path}: has {self._committed.episodes_present} of its {self._committed.episodes_planned} "
                "episodes. Run the sweep again to finish it, or pass partial=True to read what is there."
            )

    def __repr__(self) -> str:
        return f"<netloom.Dataset {self.path}: {self._committed.episodes_present} episodes>"

    @property
    def complete(self) -> bool:
        """Whether every episode of the sweep is committed."""
        return self._committed.episodes_present == self._committed.episodes_planned

    @property
    def tables(self) -> tuple[str, ...]:
        return tuple(self._committed.units)

    @property
    def units(self) -> dict[str, dict[str, str]]:
        """By table and column. Names, ids, shares and positions have no unit, and no entry."""
        return self._committed.units

    @cached_property
    def splits(self) -> tuple[str, ...]:
        """Those that have episodes, holdouts included."""

        def splits_in(shard: Shard) -> set[str]:
            return set(read_part(self._committed, "episodes", shard, ["split"])["split"].to_pylist())

        return in_split_order(set[str]().union(*read_each(self._root, splits_in, self._committed.shards)))

    @property
    def caches(self) -> tuple[str, ...]:
        return tuple(name for name in names_in(self._root / "mlready") if normalisers(self._root / "mlready" / name))

    def table(self, name: str, split: str | None = None, columns: Sequence[str] | None = None) -> pa.Table:
        """A table's rows in one split, or in all, with each episode's `split`, factors and `replicate`.

        `columns` gives only those, and may name any column of `episodes` too.
        """
        table = self._joined(name, split, columns)
        return pa.Table.from_batches(table.batches(split, _BATCH_SIZE), table.schema)

    def batches(
        self,
        name: str,
        split: str | None = None,
        columns: Sequence[str] | None = None,
        *,
        batch_size: int = _BATCH_SIZE,
    ) -> Iterator[pa.RecordBatch]:
        """The rows of `table`, at most `batch_size` at a time."""
        if batch_size < 1:
            raise NetloomError(f"batch_size: {batch_size} is too small. It must be at least 1.")
        return self._joined(name, split, columns).batches(split, batch_size)

    def _joined(self, name: str, split: str | None, columns: Sequence[str] | None) -> JoinedTable:
        check_known(self.path, "table", name, self.tables)
        if split is not None:
            check_known(self.path, "split", split, self.splits)
        return JoinedTable(self._committed, name, columns)

    def graph(self, episode_id: int) -> "nx.DiGraph":
        """An episode's intact network, with a directed edge for each link."""
        require("networkx", "networkx")
        from netloom._networkx import episode_graph

        shard = next((shard for shard in self._committed.shards if episode_id in shard.episodes), None)
        if shard is None:
            planned = self._committed.episodes_planned
            raise NetloomError(f"{self.path}: has no committed episode {episode_id!r}. It plans {planned}, from 0 on.")
        episodes, events = (
            read_part(self._committed, table, shard).filter(pc.field("episode_id") == int(episode_id))
            for table in ("episodes", "events")
        )
        (episode,) = episodes.to_pylist()
        names = node_names(self._committed, episode["topology"])
        return episode_graph(episode, events.drop_columns("episode_id").to_pylist(), names)

    def cache(self, name: str, normaliser: str | None = None) -> Cache:
        """A cache as it is now. `normaliser` is needed only if it was built with several."""
        check_known(self.path, "cache", name, self.caches)
        folder = self._root / "mlready" / name
        built = normalisers(folder)
        if normaliser is not None:
            check_known(folder, "normaliser", normaliser, built)
        elif len(built) > 1:
            raise NetloomError(f"{folder}: was built with {' and '.join(built)}. Choose one with normaliser=.")
        return Cache._of(self._committed, folder / (normaliser or built[0]), partial=self._partial)
