"""The features that a cache's definition lists."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Feature:
    """A column, a number, an expression, or 1 where a factor has a value."""

    name: str
    column: str | None = None
    expression: str | None = None
    one_hot: tuple[str, str] | None = None


def as_list(value: Any) -> list[Any]:
    """A definition may give one value where a list is expected."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def features_of(written: Any, names: Iterable[str]) -> list[Feature]:
    """A `onehot` stands for a feature for each value of its factor. Those are found among `names`."""
    entries = [entry for item in as_list(written) for entry in _entries(item)]
    others = {entry.name for entry in entries if isinstance(entry, Feature)}
    free = [name for name in names if name not in others]
    features = []
    for entry in entries:
        if isinstance(entry, Feature):
            features.append(entry)
        else:
            levels = [name for name in free if name.startswith(f"{entry}_")]
            features += [Feature(name, one_hot=(entry, name.removeprefix(f"{entry}_"))) for name in levels]
    return features


def _entries(item: Any) -> list[Feature | str]:
    """A string is the factor of a `onehot`."""
    if isinstance(item, dict):
        return [text if name == "onehot" else Feature(name, expression=str(text)) for name, text in item.items()]
    if isinstance(item, str):
        return [Feature(item.rpartition(".")[2], column=item)]
    return [Feature(json.dumps(item), expression=json.dumps(item))]
