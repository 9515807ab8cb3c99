"""Makes jets (`make DIR COUNT`), builds their tensor with NumPy (`build DIR OUT`), or compares two (`same A B`)."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

FEATURES = ["pt", "eta", "phi"]
SHARDS = {"train": 8, "validation": 1, "test": 1}
TOP = 32


def make(folder: Path, jets: int) -> None:
    random = np.random.default_rng(0)
    for split, shards in SHARDS.items():
        (folder / split).mkdir()
        for shard in range(shards):
            counts = random.integers(1, 151, jets // sum(SHARDS.values()))
            offsets = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
            columns = {"label": random.integers(0, 5, len(counts))}
            for name in FEATURES:
                draw = random.standard_exponential if name == "pt" else random.standard_normal
                columns[name] = pa.ListArray.from_arrays(offsets, draw(offsets[-1], dtype=np.float32))
            file = folder / split / f"{shard}.parquet"
            pq.write_table(pa.table(columns), file, use_dictionary=False)


def top(file: Path) -> tuple[NDArray[Any], ...]:
    table = pq.read_table(file)
    lists = [table[name].combine_chunks() for name in FEATURES]
    offsets = lists[0].offsets.to_numpy()
    counts = np.diff(offsets)
    ranks = np.full((len(table), max(TOP, counts.max())), np.inf, np.float32)
    ranks[np.arange(ranks.shape[1]) < counts[:, None]] = -lists[0].values.to_numpy()
    mask = np.arange(TOP) < counts[:, None]
    chosen = (offsets[:-1, None] + np.argsort(ranks, axis=1, kind="stable")[:, :TOP]) * mask
    x = np.stack([it.values.to_numpy()[chosen] * mask for it in lists], axis=-1)
    return x, mask, np.eye(5, dtype=np.float32)[table["label"].to_numpy()]


def build(folder: Path, out: Path) -> None:
    scales = np.ones(3, np.float32)
    for split in SHARDS:
        shards = [top(file) for file in sorted((folder / split).glob("*.parquet"))]
        x, mask, y = (np.concatenate(arrays) for arrays in zip(*shards, strict=True))
        if split == "train":
            pt, eta, phi = (x[:, :, i][mask] for i in range(3))
            scales[:] = pt.max(), np.ptp(eta) / 2, np.ptp(phi) / 2
        x /= scales
        for name, array in {"x": x, "mask": mask, "y": y}.items():
            np.save(out / f"{name}_{split}.npy", array)


def same(ours: Path, theirs: Path) -> None:
    for file in theirs.glob("*.npy"):
        if not np.allclose(np.load(ours / file.name, mmap_mode="r"), np.load(file, mmap_mode="r"), rtol=1e-6, atol=0):
            sys.exit(f"{file.name} differs")


if __name__ == "__main__":
    action, first, second = sys.argv[1:]
    if action == "make":
        make(Path(first), int(second))
    else:
        {"build": build, "same": same}[action](Path(first), Path(second))
