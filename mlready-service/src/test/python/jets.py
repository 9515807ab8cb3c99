"""Jets: shards that are split already, the top 32 of up to 150 constituents, and five classes."""

import shutil
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
from reference import Array, load, main, ragged, same, write

FEATURES = ["pt", "eta", "phi"]
DEFINITION = Path(__file__).resolve().parents[4] / "bench/drivers/jets.yaml"


def make(folder: Path) -> None:
    random = np.random.default_rng(2)
    shutil.copyfile(DEFINITION, folder / "caches.yaml")
    for shard, jets in {"train/b": 1500, "train/a": 700, "train/empty": 0, "val/a": 300, "test/a": 200}.items():
        counts = random.integers(0, 151, jets)
        # Whole numbers, so that there are ties.
        values = [random.exponential(20, counts.sum()).round(), *random.normal(size=(2, counts.sum()))]
        columns = {name: ragged(it.astype(np.float32), counts) for name, it in zip(FEATURES, values, strict=True)}
        write(folder / f"{shard}.parquet", {**columns, "label": random.integers(0, 5, jets)}, row_group_size=400)


def top(folder: Path) -> tuple[Array, Array, Array]:
    jets = [jet for file in sorted(folder.glob("*.parquet")) for jet in pq.read_table(file).to_pylist()]
    x, mask = np.zeros((len(jets), 32, 3)), np.zeros((len(jets), 32), bool)
    for i, jet in enumerate(jets):
        order = np.argsort(-np.array(jet["pt"]), kind="stable")[:32]
        x[i, : len(order)] = np.array([jet[name] for name in FEATURES]).T[order]
        mask[i, : len(order)] = True
    return x, mask, np.eye(5)[[jet["label"] for jet in jets]]


def check(folder: Path) -> None:
    cache = folder / "mlready/jets/scale/nconst_32"
    x, mask, _ = top(folder / "train")
    scales = np.array([x[mask][:, 0].max(), *np.ptp(x[mask][:, 1:], axis=0) / 2])
    for written, split in {"train": "train", "val": "validation", "test": "test"}.items():
        x, mask, y = top(folder / written)
        same(np.load(cache / f"x_{split}.npy", mmap_mode="r"), x / scales)
        same(load(cache / f"mask_{split}.npy"), mask, np.bool_)
        same(load(cache / f"y_{split}.npy"), y)
    parameters = load(cache / "norm_params.npz")
    assert parameters["feature_names"].tolist() == FEATURES
    assert parameters["kinds"].tolist() == ["positive", "centered", "centered"]
    same(parameters["shifts"], np.zeros(3), np.float64)
    same(parameters["scales"], scales, np.float64)
    assert pq.read_table(cache / "keys_train.parquet").to_pylist()[701] == {"file": "train/b.parquet", "row": 1}


main(make=make, check=check)
