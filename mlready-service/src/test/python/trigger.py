"""Trigger data: a file for each object over two runs, split by a column, with signal samples that are never fitted on."""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from reference import flat, load, main, ragged, same, write

OBJECTS = {"muons": ["Et", "eta", "phi"], "jets": ["Et", "eta", "quality"], "MET": ["Et", "phi"]}
SAMPLES = {"zerobias/run1": 3000, "zerobias/run2": 1100, "signal/higgs": 200, "signal/susy": 90}
DEFINITION = """
caches:
  - name: trigger
    kind: table
    source:
      files: "zerobias/*/{table}.parquet"
      split: splits.split
      aux: ["signal/{name}/{table}.parquet"]
    normaliser: robust
    objects: {muons: [Et, eta, phi], jets: [Et, eta, quality], MET: [Et, phi], taus: [Et, isolation]}
    flags: {lean: {muons: [Et], jets: [Et, {doubled: "2 * Et"}]}}
    keep: [seeds.fired, prescale]
    optional: [taus, prescale]
"""


def make(folder: Path) -> None:
    random = np.random.default_rng(1)
    (folder / "caches.yaml").write_text(DEFINITION)
    for sample, events in SAMPLES.items():
        for size, (name, features) in enumerate(OBJECTS.items(), start=3):
            counts = random.integers(0, 9, events)
            total = events if name == "MET" else counts.sum()
            values: dict[str, Any] = {
                "Et": (random.exponential(900 if "signal" in sample else 30, total)).astype(np.uint16),
                "eta": random.normal(size=total).astype(np.float32),
                "phi": random.uniform(-3, 3, total),
                "quality": random.random(total) < 0.3,
            }
            columns = {key: values[key] if name == "MET" else ragged(values[key], counts) for key in features}
            write(folder / sample / f"{name}.parquet", columns, row_group_size=111 * size)
        write(folder / sample / "splits.parquet", {"split": random.choice(["train", "valid", "test"], events)})
        extra = {"prescale": np.full(events, 2**63 + 1, np.uint64)} if sample.endswith("run2") else {}
        write(folder / sample / "seeds.parquet", {"fired": random.random(events) < 0.1, **extra})


def column(folder: Path, samples: list[str], split: str, table: str, name: str) -> list[Any]:
    rows: list[Any] = []
    for sample in samples:
        splits = pq.read_table(folder / sample / "splits.parquet")["split"].to_pylist()
        values = pq.read_table(folder / sample / f"{table}.parquet")[name].to_pylist()
        rows += [value for value, its in zip(values, splits, strict=True) if its == split]
    return [[value] for value in rows] if table == "MET" else rows


def check(folder: Path) -> None:
    cache = folder / "mlready/trigger/robust"
    runs = ["zerobias/run1", "zerobias/run2"]
    places = {"": runs, "aux/higgs": ["signal/higgs"], "aux/susy": ["signal/susy"]}
    for place, samples in places.items():
        for written, split in {"train": "train", "valid": "validation", "test": "test"}.items():
            here = cache / place / split
            for name, features in OBJECTS.items():
                table = pq.read_table(here / f"{name}.parquet")
                assert table.column_names == ["Et", "eta", "phi", "quality"]
                for feature in table.column_names:
                    found = table[feature].combine_chunks()
                    if feature not in features:
                        assert found.to_pylist() == [[]] * len(table)
                        continue
                    low, median, high = np.percentile(flat(column(folder, runs, "train", name, feature)), [5, 50, 95])
                    raw = column(folder, samples, written, name, feature)
                    assert found.value_lengths().to_pylist() == [len(row) for row in raw]
                    same(found.flatten().to_numpy(), (flat(raw) - median) / (high - low))
            kept = pq.read_table(here / "keep.parquet")
            assert kept["fired"].type == pa.bool_()
            assert kept["fired"].to_pylist() == column(folder, samples, written, "seeds", "fired")
            assert not (here / "taus.parquet").exists()
            lean = pq.read_table(here / "lean/jets.parquet")
            assert lean["Et"] == lean["doubled"] == pq.read_table(here / "jets.parquet")["Et"]
    keys = pq.read_table(cache / "train/keys.parquet").to_pydict()
    prescales = pq.read_table(cache / "train/keep.parquet")["prescale"].to_pylist()
    assert prescales == [2**63 + 1 if file == "zerobias/run2/{table}.parquet" else None for file in keys["file"]]
    assert list(load(cache / "norm_params.json")) == list(OBJECTS)
    assert any('"taus" is missing from train' in warning for warning in load(cache / "cache.json")["warnings"])


main(make=make, check=check)
