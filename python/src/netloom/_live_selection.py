"""Which tapped rows become samples: `where`, `stride` and the warm-up."""

import operator
from typing import Any

from netloom._definition import as_list
from netloom._generation import Generation
from netloom._live_features import check_in_steps
from netloom._step_row import StepRow
from netloom._steps import fraction_type
from netloom._tables import FACTORS

_ENDS = {"min": operator.ge, "max": operator.le, "above": operator.gt, "below": operator.lt}


class LiveSelection:
    def __init__(self, generation: Generation) -> None:
        self._stride = int(generation.definition.get("stride", 1))
        self._where = {
            f"episodes.{name}" if name in (*FACTORS, "split") else name: as_list(wanted)
            for name, wanted in (generation.definition.get("where") or {}).items()
        }
        for column in self._where:
            check_in_steps(generation, column)

    def keeps(self, row: StepRow) -> bool:
        step = row.field("step")
        if step % self._stride or step < row.of_episode("warmup_steps"):
            return False
        return all(any(_matches(name, row.column(name), it) for it in wanted) for name, wanted in self._where.items())


def _matches(column: str, value: Any, wanted: Any) -> bool:
    if isinstance(value, str):
        return _folded(value) == _folded(str(wanted))
    if isinstance(wanted, dict):
        return all(_ENDS[end](value, _number(column, value, bound)) for end, bound in wanted.items())
    return bool(value == _number(column, value, wanted))


def _number(column: str, value: Any, written: Any) -> float:
    """A fraction is compared in its column's precision."""
    return float(fraction_type(column.rpartition(".")[2])(written) if isinstance(value, float) else written)


def _folded(name: str) -> str:
    """A sweep's names are the same in any letter case, and with - for _."""
    return name.lower().replace("-", "_")
