"""Collisions: complete graphs over two kinds of particle, with weights, in shuffled batches."""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq
from reference import Array, load, main, ragged, same, write

DEFINITION = """
caches:
  - name: collisions
    kind: graph
    source: {files: "*.parquet"}
    normaliser: none
    node_features: [pt, eta, phi, energy, type]
    nodes:
      jet: [jet_pt, jet_eta, jet_phi, {energy: "pt * cosh(eta)"}, 0]
      muon: [mu_pt, mu_eta, mu_phi, {energy: "pt * cosh(eta)"}, 1]
    edges:
      connect: complete
      features:
        - dR: "sqrt((src.eta - dst.eta)^2 + wrap(src.phi - dst.phi)^2)"
        - deta: "src.eta - dst.eta"
        - dphi: "wrap(src.phi - dst.phi)"
    globals: [num_nodes]
    target: 1
    weight: event_weight
    tracking: [event_number]
    shuffle: 0
    batch: 64
  - name: pairs
    kind: graph
    source: {files: "b.parquet"}
    nodes: {jet: [jet_pt], muon: [mu_pt]}
    edges: {connect: complete}
    target: {gap: "src.jet_pt - dst.jet_pt"}
"""
EVENTS = {"a.parquet": 2500, "b.parquet": 128}


def make(folder: Path) -> None:
    random = np.random.default_rng(3)
    (folder / "caches.yaml").write_text(DEFINITION)
    for file, events in EVENTS.items():
        columns = {"event_weight": random.normal(size=events), "event_number": 2**40 + np.arange(events)}
        for particle, most in {"jet": 14, "mu": 4}.items():
            counts = random.integers(0, most, events)
            counts[5] = 0
            for name, (low, high) in {"pt": (5, 200), "eta": (-2.5, 2.5), "phi": (-np.pi, np.pi)}.items():
                values = random.uniform(low, high, counts.sum()).astype(np.float32)
                columns[f"{particle}_{name}"] = ragged(values, counts)
        write(folder / file, columns)


def graph(event: dict[str, Any]) -> tuple[Array, Array, Array]:
    pt, eta, phi = (np.array(event[f"jet_{name}"] + event[f"mu_{name}"]) for name in ["pt", "eta", "phi"])
    kind = [0] * len(event["jet_pt"]) + [1] * len(event["mu_pt"])
    index = np.indices((len(pt), len(pt))).reshape(2, -1)
    deta = eta[index[0]] - eta[index[1]]
    dphi = (phi[index[0]] - phi[index[1]] + np.pi) % (2 * np.pi) - np.pi
    x = np.column_stack([pt, eta, phi, pt * np.cosh(eta), kind])
    return x, index, np.column_stack([np.hypot(deta, dphi), deta, dphi])


def pairs(folder: Path) -> None:
    """Its target is by edge, and each of its kinds of node has parameters of its own."""
    cache = folder / "mlready/pairs/standard"
    chunk, arrays = load(cache / "train/pairs_0000.npz"), load(cache / "features.json")["arrays"]
    events = pq.read_table(folder / "b.parquet").to_pylist()
    raw = [np.array(event["jet_pt"] + event["mu_pt"]) for event in events]
    same(chunk["y"], np.concatenate([np.subtract.outer(pt, pt).ravel() for pt in raw]))
    assert arrays["y"] == {"features": ["gap"], "objects": [], "by": "edge"}
    x, parameters = arrays["x"], load(cache / "norm_params.json")
    stated = [parameters[name][x["features_by_object"][name][0]] for name in x["objects"]]
    counts = load(cache / "train/node_counts/pairs_0000.npy")
    each = np.tile([[it["shift"], it["scale"]] for it in stated], (len(counts), 1))
    shift, scale = np.repeat(each, counts.ravel(), axis=0).T
    np.testing.assert_allclose(chunk["x"][:, 0] * scale + shift, np.concatenate(raw), rtol=1e-5)


def check(folder: Path) -> None:
    pairs(folder)
    train = folder / "mlready/collisions/none/train"
    for number, (file, count) in enumerate(EVENTS.items()):
        name = f"collisions_{number:04d}"
        chunk = load(train / f"{name}.npz")
        order = pq.read_table(train / f"keys/{name}.parquet")["row"].to_pylist()
        assert sorted(order) == list(range(count)) != order
        events = pq.read_table(folder / file).take(order).to_pylist()
        nodes, indices, edges = zip(*map(graph, events), strict=True)
        assert len(nodes[order.index(5)]) == 0
        same(chunk["x"], np.concatenate(nodes))
        same(chunk["edge_index"], np.concatenate(indices, axis=1), np.int64)
        same(chunk["edge_attr"], np.concatenate(edges))
        same(chunk["ptr"], np.cumsum([0, *map(len, nodes)]), np.int64)
        same(chunk["edge_ptr"], np.cumsum([0, *map(len, edges)]), np.int64)
        same(chunk["batch_ptr"], [*range(0, count, 64), count], np.int64)
        same(chunk["y"], np.ones(count))
        same(chunk["globals"], [[len(x)] for x in nodes])
        same(chunk["weight"], [event["event_weight"] for event in events])
        same(chunk["tracking"], [[event["event_number"]] for event in events], np.float64)
        energy = np.concatenate([x[x[:, 4] == 1, 3] for x in nodes])
        stats = load(train / f"stats/{name}.json")["muon"]["energy"]
        expected = [len(energy), energy.mean(), energy.std(), energy.min(), energy.max()]
        np.testing.assert_allclose(
            [stats[key] for key in ["count", "mean", "deviation", "minimum", "maximum"]], expected
        )


main(make=make, check=check)
