"""Parquet files that are no dataset, with lists of many lengths, and caches of them."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

ROWS = {"train-0": 6000, "train-1": 3000, "train-2": 11, "test-0": 50}

CACHES = """
caches:
  - name: rows
    kind: table
    source: {files: "{split}-*.parquet", aux: ["signal/{name}.parquet"]}
    objects: {jet: [jet_pt, jet_eta], event: [id]}
    flags: {lean: {jet: [jet_eta]}}
    keep: [id, label, seen]
  - name: leading
    kind: tensor
    source: {files: "{split}-*.parquet", aux: ["signal/{name}.parquet"]}
    objects: {jet: [jet_pt, jet_eta]}
    top: {k: 2, by: jet_pt}
    target: id
    keep: [id]
  - name: events
    kind: graph
    source: {files: "{split}-*.parquet"}
    nodes:
      jet: [jet_pt, jet_eta]
      muon: [mu_pt, 1]
    edges: {connect: complete}
    target: [id, {twice: "2 * id"}]
    weight: id
    keep: [id]
"""


def events(first: int, count: int) -> pa.Table:
    """Event i has i % 4 jets, of which jet j has the pt i + j, and one muon."""
    ids = range(first, first + count)
    return pa.table(
        {
            "id": ids,
            "label": [f"event {i}" for i in ids],
            "seen": np.array(ids).astype("datetime64[ms]"),
            "jet_pt": [[float(i + j) for j in range(i % 4)] for i in ids],
            "jet_eta": [[j / 2 for j in range(i % 4)] for i in ids],
            "mu_pt": [[-float(i)] for i in ids],
        }
    )


def write_and_cache(folder: Path) -> None:
    first = 0
    for name, count in ROWS.items():
        pq.write_table(events(first, count), folder / f"{name}.parquet")
        first += count
    (folder / "signal").mkdir()
    pq.write_table(events(1, 3), folder / "signal/rare.parquet")
    (folder / "caches.yaml").write_text(CACHES)
    command = [os.environ["NETLOOM_COMMAND"], "cache", str(folder), "--config", str(folder / "caches.yaml")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=180, check=False)
    assert done.returncode == 0, done.stderr
