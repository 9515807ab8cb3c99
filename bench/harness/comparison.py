"""Sides, and the targets that judge their figures."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

Figures = Mapping[str, float]
"""What one run of one side measured, by a name that includes the unit."""

Rounds = Mapping[str, Sequence[Figures]]
"""Each side's figures, round by round."""


class Skip(Exception):
    """The comparison cannot run here. The message says what to install."""


class WrongOutput(Exception):
    """A side failed or did other work than it should have, so its figures mean nothing."""


def check(holds: bool, problem: str) -> None:
    if not holds:
        raise WrongOutput(problem)


@dataclass(frozen=True, kw_only=True)
class Bounds:
    at_least: float = -math.inf
    at_most: float = math.inf

    def allow(self, value: float) -> bool:
        return self.at_least <= value <= self.at_most

    def wording(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        return " and ".join(f"{words} {bound:.3g}" for words, bound in bounds.items() if math.isfinite(bound))


@dataclass(frozen=True)
class Ratio(Bounds):
    """One side's figure over another's. Taken within each round, so that a machine's drift cancels."""

    figure: str
    side: str
    over: str

    def title(self) -> str:
        return f"{self.figure}: {self.side} / {self.over}"

    def values(self, rounds: Rounds) -> list[float]:
        pairs = zip(rounds[self.side], rounds[self.over], strict=True)
        return [ours[self.figure] / theirs[self.figure] for ours, theirs in pairs]


@dataclass(frozen=True)
class Limit(Bounds):
    """A bound on a figure that has no peer."""

    figure: str
    side: str

    def title(self) -> str:
        return f"{self.figure}: {self.side}"

    def values(self, rounds: Rounds) -> list[float]:
        return [figures[self.figure] for figures in rounds[self.side]]


@dataclass(frozen=True)
class Comparison:
    workload: str
    sides: Mapping[str, Callable[[], Figures]]
    targets: Sequence[Ratio | Limit] = ()
