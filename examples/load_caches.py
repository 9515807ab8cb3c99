"""Opens a cache of each kind and turns its values back into packets.

Usage: python load_caches.py OUT, where OUT has the presets flow_delay, queue_forecast and congestion_graph.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq


def generation(out: Path, name: str) -> Path:
    """Follows the link once, so that all files are of one generation even while a run publishes the next."""
    return (out / "mlready" / name / "standard").resolve(strict=True)


def shift_and_scale(cache: Path, object_name: str, feature: str) -> tuple[float, float]:
    parameters = json.loads((cache / "norm_params.json").read_text("utf-8"))[object_name][feature]
    return parameters["shift"], parameters["scale"]


def table(cache: Path) -> None:
    normalised = pq.read_table(cache / "train/flow.parquet")["min_hops"].combine_chunks().flatten().to_numpy()
    shift, scale = shift_and_scale(cache, "flow", "min_hops")
    hops = normalised * scale + shift
    delay = pq.read_table(cache / "train/keep.parquet")["mean_delay"].to_numpy()
    print(f"table: {len(hops)} flows, of {hops.mean():.2f} hops and {np.nanmean(delay):.2f} steps on average")


def tensor(cache: Path) -> None:
    x = np.load(cache / "full/x_train.npy", mmap_mode="r")
    mask = np.load(cache / "full/mask_train.npy", mmap_mode="r")
    starts = np.load(cache / "full/starts_train.npy", mmap_mode="r")
    parameters = np.load(cache / "full/norm_params.npz")
    history = json.loads((cache / "cache.json").read_text("utf-8"))["definition"]["window"]["history"]
    start = starts[-1]
    # Only this window is read from the disk.
    window = x[start : start + history, mask[start]] * parameters["scales"] + parameters["shifts"]
    queues = window[:, :, parameters["feature_names"].tolist().index("queue_depth")]
    print(f"tensor: {len(starts)} windows; in the last, the longest queue is {queues.max():.0f} packets")


def graph(cache: Path) -> None:
    chunk = np.load(cache / "train/congestion_graph_0000.npz")
    ptr, edge_ptr = chunk["ptr"], chunk["edge_ptr"]
    shift, scale = shift_and_scale(cache, "switch", "queue_depth")
    queues = chunk["x"][ptr[1] : ptr[2], 0] * scale + shift
    links = edge_ptr[2] - edge_ptr[1]
    print(
        f"graph: {len(ptr) - 1} graphs in a chunk; the second has {links} links and {queues.sum():.0f} queued packets"
    )


def main(out: Path) -> None:
    table(generation(out, "flow_delay"))
    tensor(generation(out, "queue_forecast"))
    graph(generation(out, "congestion_graph"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
