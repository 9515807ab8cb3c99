"""What the checks share: plain NumPy versions of the normalisers, and ways to read and compare."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def main(**actions: Callable[[Path], None]) -> None:
    actions[sys.argv[1]](Path(sys.argv[2]))


def write(path: Path, columns: dict[str, Any], **options: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.table(columns), path, **options)


def ragged(values: Array, counts: Array) -> Any:
    return pa.ListArray.from_arrays(np.concatenate([[0], np.cumsum(counts)]).astype(np.int32), values)


def flat(rows: Sequence[Any]) -> Array:
    return np.array([value for row in rows for value in row], dtype=np.float64)


def standard(train: Array) -> tuple[Array, Array]:
    """The shift and scale of each column."""
    return train.mean(axis=0), np.where(np.ptp(train, axis=0) == 0, 1, train.std(axis=0))


def same(found: Array, expected: ArrayLike, dtype: type = np.float32) -> None:
    """Equal in type and shape, and in value to within one rounding to float32."""
    wanted = np.asarray(expected)
    assert found.dtype == dtype, f"{found.dtype} is not {dtype}"
    assert found.shape == wanted.shape, f"{found.shape} is not {wanted.shape}"
    np.testing.assert_allclose(found, wanted, rtol=2**-23 if dtype is np.float32 else 0, atol=1e-12)


def load(path: Path) -> Any:
    return json.loads(path.read_text()) if path.suffix == ".json" else np.load(path, allow_pickle=False)
