"""Gives the values of a step, as JSON has them, the types of the dataset's columns."""

from typing import Any

import numpy as np

Step = dict[str, Any]

_FLOAT64 = frozenset(
    [
        "step_s",
        "throughput",
        "capacity",
        "latency",
        "link_capacity",
        "link_latency",
        "capacity_now",
        "link_capacity_now",
    ]
)


def fraction_type(name: str) -> type[np.floating[Any]]:
    return np.float64 if name in _FLOAT64 else np.float32


def typed(name: str, value: Any) -> Any:
    """JSON has null for NaN, and for a float32 only the digits that tell it from the next one."""
    if isinstance(value, dict):
        return {key: typed(key, item) for key, item in value.items()}
    if isinstance(value, list):
        whole = bool(value) and isinstance(value[0], int)
        return np.array(value, np.int64 if whole else fraction_type(name))
    if value is None or isinstance(value, float):
        return float(fraction_type(name)(np.nan if value is None else value))
    return value
