"""Computes and normalises a group of a cache's features for one tapped step."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from netloom._definition import Feature, features_of
from netloom._errors import NetloomError
from netloom._expression import Expression
from netloom._generation import Generation
from netloom._step_row import LATER_TABLES, StepRow

Columns = Callable[[str], Any]


def not_from_steps(generation: Generation, cause: str) -> NetloomError:
    return NetloomError(f"The cache {generation.name} cannot be made from steps: {cause}.")


def check_in_steps(generation: Generation, column: str) -> None:
    if column.partition(".")[0] in LATER_TABLES:
        raise not_from_steps(generation, f"it reads {column}, which a step does not hold")


class LiveFeatures:
    """`fitted` is the group's object in the parameters. `names` are its features there, if they are not all."""

    def __init__(
        self, generation: Generation, written: Any, fitted: str, names: Sequence[str] = (), *, by: str | None = None
    ) -> None:
        self.fitted = fitted
        self.names = tuple(names or generation.parameters[fitted])
        self._features = features_of(written, self.names)
        if len(self._features) != len(self.names):
            raise not_from_steps(generation, f"the values of a `onehot` in {fitted} are not recorded")
        self._features += [Feature(by, expression=f"`{by}`")] if by else []
        self._expressions = [Expression(it.expression) if it.expression else None for it in self._features]
        for feature, expression in zip(self._features, self._expressions, strict=True):
            for column in expression.names if expression else [feature.column or ""]:
                check_in_steps(generation, f"{fitted}.{column}" if fitted in LATER_TABLES else column)
        self._shift, self._scale = generation.shift_and_scale(fitted, self.names)
        self._fill = float(generation.definition.get("fill", "nan"))

    def raw(self, row: StepRow, columns: Columns | None = None, entries: int | None = None) -> NDArray[np.float64]:
        """(entries, features), and a last column for `by`. Without `entries`, there are as many as in its lists."""
        find = columns or (lambda name: row.column(name, self.fitted))
        earlier: dict[str, Any] = {}
        values = []

        def named(name: str) -> Any:
            return earlier[name] if name in earlier else np.asarray(find(name), np.float64)

        for position, (feature, expression) in enumerate(zip(self._features, self._expressions, strict=True)):
            if expression:
                value = expression.evaluate(named)
            elif feature.one_hot:
                factor, level = feature.one_hot
                value = str(row.column(factor if factor == "router" else f"episodes.{factor}")) == level
            else:
                value = find(str(feature.column))
            values.append(np.asarray(value, np.float64))
            earlier.setdefault(feature.name, values[-1])
            if position < len(self.names):
                earlier[self.names[position]] = values[-1]
        if entries is None:
            entries = next((len(value) for value in values if value.ndim), 1)
        matrix = np.empty((entries, len(values)))
        for position, value in enumerate(values):
            matrix[:, position] = value
        return matrix

    def normalised(self, raw: NDArray[np.float64]) -> NDArray[np.float32]:
        """In double, and rounded once, as the cache's own values are."""
        with np.errstate(all="ignore"):
            scaled = (raw[:, : len(self.names)] - self._shift) / self._scale
            return np.where(np.isnan(scaled), self._fill, scaled).astype(np.float32)
