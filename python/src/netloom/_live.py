"""Turns tapped steps into the inputs of a cache's samples."""

import logging
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import numpy as np

from netloom._chunks import Arrays
from netloom._errors import NetloomError
from netloom._generation import Generation
from netloom._live_features import not_from_steps
from netloom._live_kinds import LiveGraph, LiveTable, LiveTensor
from netloom._live_selection import LiveSelection
from netloom._step_row import STEP_TABLES, StepRow, rows_of
from netloom._steps import Step

T = TypeVar("T")
Series = tuple[object, ...]
"""The steps of one run, episode and router, and of one flow if rows are by flow."""

_LOG = logging.getLogger("netloom")
_KINDS: dict[str, Callable[[Generation], Callable[[StepRow], Arrays]]] = {
    "table": LiveTable,
    "tensor": LiveTensor,
    "graph": LiveGraph,
}
_MOST_SERIES = 65536
_MOST_WINDOWS = 1024


class LiveSamples:
    """Each series only goes forward, so a step that comes again after a fault gives no second sample.

    `engine` is that of the cache's dataset, if it is known.
    """

    def __init__(self, generation: Generation, engine: str | None) -> None:
        definition = generation.definition
        self._table = str(definition.get("from", "")).lower().replace("-", "_")
        if self._table not in STEP_TABLES:
            source = f"rows of {self._table}" if self._table else "other Parquet files"
            raise not_from_steps(generation, f"its samples are {source}, and a step holds {', '.join(STEP_TABLES)}")
        self._name = generation.name
        self._engine = engine
        self._selection = LiveSelection(generation)
        self._inputs = _KINDS[generation.kind](generation)
        self._history = int(definition["window"]["history"]) if definition.get("window") else 0
        self._latest: OrderedDict[Series, int] = OrderedDict()
        self._windows: OrderedDict[Series, deque[Arrays]] = OrderedDict()
        self._warned: set[str] = set()

    def of(self, steps: Iterable[Step]) -> Iterator[Arrays]:
        for step in steps:
            if self._usable(step):
                rows = filter(self._selection.keeps, rows_of(step, self._table))
                yield from filter(None, map(self._sample, rows))

    def _usable(self, step: Step) -> bool:
        if "sent_millis" in step and "episode" not in step and "buffer" not in step:
            self._warn("Steps whose episode the tap could not find give no samples.")
            return False
        engine = "packet" if "step_s" in StepRow(step, self._table).field("episode") else "slotted"
        if self._engine not in (None, engine):
            raise NetloomError(
                f"The cache {self._name} is of the {self._engine} engine, and these steps are of the {engine} engine, "
                "whose units differ. Tap one run, with run=."
            )
        return True

    def _sample(self, row: StepRow) -> Arrays | None:
        keys = row.keys()
        series = tuple(value for name, value in keys.items() if name != "step")
        step, latest = row.field("step"), self._latest.get(series, -1)
        if step <= latest:
            return None
        _remember(self._latest, series, step, _MOST_SERIES)
        sample = self._inputs(row) | {"keys": keys}
        if not self._history:
            return sample
        window = self._windows.pop(series, deque(maxlen=self._history))
        if window and step != latest + 1:
            self._warn(f"Steps are missing. After a gap, the next window takes {self._history} steps in a row.")
            window.clear()
        window.append(sample)
        if step < row.of_episode("steps") - 1:
            _remember(self._windows, series, window, _MOST_WINDOWS)
        if len(window) < self._history:
            return None
        return sample | {"x": np.stack([earlier["x"] for earlier in window])}

    def _warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            _LOG.warning("%s: %s", self._name, message)


def _remember(recent: OrderedDict[Series, T], series: Series, value: T, most: int) -> None:
    recent[series] = value
    recent.move_to_end(series)
    if len(recent) > most:
        recent.popitem(last=False)
