"""Opens a cache of each kind and turns its values back into packets.

Usage: python load_caches.py OUT, where OUT has the presets flow_delay, queue_forecast and congestion_graph.
"""

import itertools
import sys

import netloom
import numpy as np


def table(cache: netloom.Cache) -> None:
    chunks = list(cache.arrays("train"))
    flows = cache.denormalise("flow", np.concatenate([chunk["flow"] for chunk in chunks]))
    hops = flows[:, cache.features["flow"].index("min_hops")]
    delay = np.concatenate([chunk["keep"]["mean_delay"] for chunk in chunks])
    print(f"table: {len(hops)} flows, of {hops.mean():.2f} hops and {np.nanmean(delay):.2f} steps on average")


def tensor(cache: netloom.Cache) -> None:
    (arrays,) = cache.arrays("train")
    start = arrays["starts"][-1]
    # Only the twelve steps of this window are read, from the disk or from the bucket.
    window = cache.denormalise("x", arrays["x"][start : start + 12, arrays["mask"][start]])
    queues = window[:, :, cache.features["x"].index("queue_depth")]
    print(f"tensor: {len(arrays['starts'])} windows; in the last, the longest queue is {queues.max():.0f} packets")


def graph(cache: netloom.Cache) -> None:
    _, second = itertools.islice(cache.samples("train"), 2)
    queues = cache.denormalise("x", second["x"])[:, cache.features["x"].index("queue_depth")]
    print(f"graph: the second has {len(second['edge_attr'])} links and {queues.sum():.0f} queued packets")


def main(out: str) -> None:
    data = netloom.open(out)
    table(data.cache("flow_delay"))
    tensor(data.cache("queue_forecast"))
    graph(data.cache("congestion_graph"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
