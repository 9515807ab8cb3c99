"""The presets, worked out again from the tables of a dataset with two routers and a holdout."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq
from reference import Array, load, main, same, standard

ROUTERS = ["ecmp", "potential"]
SPLITS = ["train", "validation", "test", "larger"]
Row = dict[str, Any]


@cache
def rows(out: Path, table: str) -> list[Row]:
    warmup = json.loads((out / "data/manifest.json").read_text("utf-8"))["config"].get("warmup_steps", 0)
    episodes = pq.read_table(out / "data/episodes").to_pylist()
    events = pq.read_table(out / "data/events").to_pylist()
    for episode in episodes:
        ends, capacities = episode["edge_u"] + episode["edge_v"], episode["capacity"] * 2
        episode["degree"] = np.bincount(ends)
        episode["buffer"] = np.array(episode.get("node_buffer", 4 * np.bincount(ends, capacities)))
        episode["links"] = np.array([ends, episode["edge_v"] + episode["edge_u"]]).reshape(2, 2, -1).transpose(0, 2, 1)
        episode["events"] = [event for event in events if event["episode_id"] == episode["episode_id"]]
    found = [episodes[row["episode_id"]] | row for row in pq.read_table(out / "data" / table).to_pylist()]
    return [row for row in found if table == "flow_paths" or row.get("step", warmup) >= warmup]


def capacity_now(row: Row) -> Array:
    u, v, intact = (np.array(row[name]) for name in ["edge_u", "edge_v", "capacity"])
    now = intact
    for event in row["events"]:
        if event["start"] <= row["step"] < event["end"]:
            hit = (u == event["node"]) | (v == event["node"]) | ((u == event["edge_u"]) & (v == event["edge_v"]))
            exact = intact * event["factor"]
            degraded = exact if "step_s" in row else np.maximum(1, np.floor(exact))
            left = degraded if event["kind"] == "link_degradation" else 0
            now = np.where(hit, np.minimum(now, left), now)
    return now


def normalised(samples: list[Row], values: list[Array], split: str) -> Array:
    def of(name: str) -> Array:
        return np.concatenate(
            [it for it, row in zip(values, samples, strict=True) if row["split"] == name], dtype=float
        )

    shift, scale = standard(of("train"))
    return np.asarray((of(split) - shift) / scale)


def chunks(folder: Path, name: str, axis: int = 0) -> Array:
    return np.concatenate([load(file)[name] for file in sorted(folder.glob("*.npz"))], axis=axis)


def sizes(folder: Path, pointers: str) -> list[int]:
    return [size for file in sorted(folder.glob("*.npz")) for size in np.diff(load(file)[pointers])]


def flow_delay(out: Path, split: str) -> None:
    samples = rows(out, "flow_summary")
    values = [np.array([[row["mean_rate"], row["min_hops"], row["min_latency"]]]) for row in samples]
    table = pq.read_table(out / f"mlready/flow_delay/standard/{split}/flow.parquet")
    found = [table[name].combine_chunks().flatten().to_numpy() for name in ["mean_rate", "min_hops", "min_latency"]]
    same(np.column_stack(found), normalised(samples, values, split))
    assert table["router_ecmp"].to_pylist() == [[row["router"] == "ecmp"] for row in samples if row["split"] == split]


def queue_forecast(out: Path, split: str) -> None:
    samples, full = rows(out, "network_telemetry"), out / "mlready/queue_forecast/standard/full"
    mine = [row for row in samples if row["split"] == split]
    values = [np.column_stack([row["queue_depth"], row["buffer"]]) for row in samples]
    same(load(full / f"x_{split}.npy"), normalised(samples, values, split).reshape(len(mine), -1, 2))
    same(load(full / f"y_{split}.npy"), [row["queue_depth"] for row in mine])
    starts = [i for i, row in enumerate(mine) if row["step"] + 15 <= row["steps"]]
    same(load(full / f"starts_{split}.npy"), starts, np.int64)


def congestion_graph(out: Path, split: str) -> None:
    steps, folder = rows(out, "network_telemetry"), out / f"mlready/congestion_graph/standard/{split}"
    samples = [
        row | link | {"later": steps[i + 5]["queue_depth"]}
        for i, (row, link) in enumerate(zip(steps, rows(out, "link_telemetry"), strict=True))
        if row["step"] % 10 == 0 and row["step"] + 5 < row["steps"]
    ]
    assert any((capacity_now(row) < row["capacity"]).any() for row in samples)
    names = ["queue_depth", "node_dropped", "degree", "buffer"]
    nodes = [np.column_stack([*map(row.__getitem__, names), row["queue_depth"] / row["buffer"]]) for row in samples]
    loads = [np.column_stack([row["load_uv"], row["load_vu"]]).ravel() for row in samples]
    edges = [
        np.column_stack([sent, np.repeat(capacity_now(row), 2), np.repeat(row["latency"], 2)])
        for sent, row in zip(loads, samples, strict=True)
    ]
    mine = [row for row in samples if row["split"] == split]
    same(chunks(folder, "x"), normalised(samples, nodes, split))
    same(chunks(folder, "edge_attr"), normalised(samples, edges, split))
    same(chunks(folder, "edge_index", 1), np.hstack([row["links"].reshape(2, -1) for row in mine]), np.int64)
    same(chunks(folder, "y"), np.concatenate([row["later"] for row in mine]))
    same(chunks(folder, "globals"), [[row["router"] == router for router in ROUTERS] for row in mine])
    assert sizes(folder, "ptr") == [row["n_nodes"] for row in mine]
    assert sizes(folder, "edge_ptr") == [2 * row["n_edges"] for row in mine]


def failure_localisation(out: Path, split: str) -> None:
    cache = out / "mlready/failure_localisation/standard"
    both = zip(rows(out, "network_telemetry"), rows(out, "link_telemetry"), strict=True)
    samples = [row | link for row, link in both if row["step"] % 10 == 0]
    loads = [np.column_stack([row["load_uv"], row["load_vu"]]).ravel() for row in samples]
    edges = [
        np.column_stack([sent, np.repeat(row["capacity"], 2), np.repeat(row["latency"], 2)])
        for sent, row in zip(loads, samples, strict=True)
    ]
    impaired = [np.repeat(capacity_now(row) < row["capacity"], 2) for row in samples]
    assert 0 < np.concatenate(impaired).mean() < 1
    same(chunks(cache / split, "edge_attr"), normalised(samples, edges, split))
    mine = [labels for labels, row in zip(impaired, samples, strict=True) if row["split"] == split]
    same(chunks(cache / split, "y"), np.concatenate(mine))
    assert sizes(cache / split, "edge_ptr") == [len(labels) for labels in mine]


def route_delay(out: Path, split: str) -> None:
    samples, folder = rows(out, "flow_summary"), out / f"mlready/route_delay/standard/{split}"
    rates = ["flow_mean_rate", "flow_burst_rate", "flow_idle_rate"]
    values = [np.array([[row[rate][row["flow"]] for rate in rates]]) for row in samples]
    paths = [row for row in rows(out, "flow_paths") if row["step"] == 0 and row["split"] == split]
    links = [[row["links"].reshape(2, -1).T.tolist().index([*hop]) for hop in pairwise(row["path"])] for row in paths]
    same(chunks(folder, "flow_x"), normalised(samples, values, split))
    same(chunks(folder, "y"), [row["mean_delay"] for row in samples if row["split"] == split])
    same(chunks(folder, "path_links"), np.concatenate(links), np.int64)
    assert sizes(folder, "path_ptr") == [len(path) for path in links]
    assert sizes(folder, "flow_ptr") == [row["n_flows"] for row in rows(out, "router_summary") if row["split"] == split]


def queue_loss(out: Path, split: str) -> None:
    """Not a preset: the packet engine's own table, with a column of the row's episode."""
    samples = rows(out, "link_summary")
    values = [np.array([[row["utilisation"], row["queue"], row["offered_load"]]]) for row in samples]
    cache = out / f"mlready/queue_loss/standard/{split}"
    table = pq.read_table(cache / "port.parquet")
    found = [table[name].combine_chunks().flatten().to_numpy() for name in ["utilisation", "queue", "offered_load"]]
    same(np.column_stack(found), normalised(samples, values, split))
    keys = ["episode_id", "router", "link", "queue"]
    mine = [{key: row[key] for key in keys} for row in samples if row["split"] == split]
    assert pq.read_table(cache / "keys.parquet").to_pylist() == mine


def check_packets(out: Path) -> None:
    check(out)
    for split in SPLITS:
        queue_loss(out, split)


def check(out: Path) -> None:
    for preset in [flow_delay, queue_forecast, congestion_graph, route_delay, failure_localisation]:
        for split in SPLITS:
            preset(out, split)


main(check=check, check_packets=check_packets)
