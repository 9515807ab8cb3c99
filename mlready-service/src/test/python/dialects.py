"""The same rows as pyarrow, pandas and DuckDB write them, and with the options that Spark and Awkward Array use."""

from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from reference import load, main, same

ROWS = [[1, 200, None], [], None, [7]]
PAIRS = [[1, 2], [3, 4], [5, 6], [7, 8]]
DEFINITION = """
caches:
  - {name: lists, kind: tensor, source: {files: "*.parquet"}, normaliser: none, objects: {o: [x, jets.pt, big, flag]}}
  - {name: fixed, kind: tensor, source: {files: "*.parquet"}, normaliser: none, objects: {o: [pair]}}
"""


def table(lists: Any = pa.list_, element: Any = None) -> Any:
    element = element or pa.float32()
    records = [row and [{"pt": value} for value in row] for row in ROWS]
    return pa.table(
        {
            "x": pa.array(ROWS, lists(element)),
            "jets": pa.array(records, lists(pa.struct([("pt", element)]))),
            "pair": pa.array(PAIRS, pa.list_(element, 2)),
            "big": pa.array([2**64 - 1, 0, 0, None], pa.uint64()),
            "flag": [True, False, False, False],
        }
    )


def make(folder: Path) -> None:
    (folder / "caches.yaml").write_text(DEFINITION)
    for codec in ["snappy", "gzip", "zstd", "lz4", "none"]:
        pq.write_table(table(), folder / f"{codec}.parquet", compression=codec, row_group_size=3)
    for element in [pa.uint8(), pa.uint16(), pa.uint32(), pa.uint64(), pa.int16(), pa.int64(), pa.float64()]:
        pq.write_table(table(element=element), folder / f"{element}.parquet", data_page_version="2.0")
    awkward = {"use_compliant_nested_type": False, "use_dictionary": False, "compression": "zstd"}
    pq.write_table(table(pa.large_list), folder / "awkward.parquet", **awkward)
    pq.write_table(table(), folder / "spark.parquet", flavor="spark", version="1.0")
    pq.write_table(table().slice(0, 0), folder / "empty.parquet")
    table().to_pandas(integer_object_nulls=True).astype({"big": "UInt64"}).to_parquet(folder / "pandas.parquet")
    duckdb.from_arrow(table()).write_parquet(str(folder / "duckdb.parquet"))
    for litter in ["_SUCCESS", "._zstd.parquet", ".spark.parquet.crc"]:
        (folder / litter).write_text("not Parquet")


def check(folder: Path) -> None:
    files = 16
    x = np.zeros((4, 3, 4))
    x[0] = [[value, value, 2.0**64, 1] for value in [1, 200, np.nan]]
    x[3, 0] = [7, 7, np.nan, 0]
    same(load(folder / "mlready/lists/none/full/x_train.npy"), np.tile(x, (files, 1, 1)))
    same(load(folder / "mlready/fixed/none/full/x_train.npy"), np.tile(np.array(PAIRS)[:, :, None], (files, 1, 1)))


main(make=make, check=check)
