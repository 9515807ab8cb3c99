"""Networks with their flows' delays, from a dataset of the packet engine or from another simulator's results."""

import csv
import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import netloom
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
SCHEDULERS = ["fifo", "priority", "virtual_clock", "wfq", "drr"]


@dataclass(frozen=True)
class Network:
    """Bits, seconds and packets. All but `delay` is known before simulating. A hop is one link of one flow's path."""

    capacity: Floats  # by link
    latency: Floats
    scheduler: Indices
    queue_link: Indices  # by queue, link after link
    share: Floats
    buffer: Floats
    rate: Floats  # by flow
    packet_bits: Floats
    mean_on: Floats
    mean_off: Floats
    delay: Floats
    hop_flow: Indices  # by hop, flow after flow and from source to sink
    hop_link: Indices
    hop_queue: Indices
    hop_place: Indices


def network(
    episode: Mapping[str, Any], ends: Sequence[tuple[int, int]], paths: Sequence[Sequence[int]], delay: Sequence[float]
) -> Network:
    """`episode` has the columns of the table `episodes`, `ends` each link's two nodes, and `paths` each flow's nodes."""

    def floats(column: str) -> Floats:
        return np.array(episode[column], np.float64)

    if not floats("queue_buffer_packets").all():
        raise ValueError("The formula and the model need buffers that are given in packets.")
    link_between = {pair: link for link, pair in enumerate(ends)}
    hops = [
        (flow, link_between[pair], place)
        for flow, path in enumerate(paths)
        for place, pair in enumerate(itertools.pairwise(path))
    ]
    flow, link, place = np.array(hops).T
    queues = np.array(episode["link_queues"])
    first_queue = queues.cumsum() - queues
    return Network(
        capacity=floats("link_capacity"),
        latency=floats("link_latency"),
        scheduler=np.array(episode["link_scheduler"]),
        queue_link=np.repeat(np.arange(len(queues)), queues),
        share=np.nan_to_num(floats("queue_share")),
        buffer=floats("queue_buffer_packets"),
        rate=floats("flow_mean_rate"),
        packet_bits=floats("flow_mean_packet_bits"),
        mean_on=floats("flow_mean_on"),
        mean_off=floats("flow_mean_off"),
        delay=np.array(delay),
        hop_flow=flow,
        hop_link=link,
        hop_queue=first_queue[link] + np.minimum(np.array(episode["flow_class"])[flow], queues[link] - 1),
        hop_place=place,
    )


def simulated(data: netloom.Dataset, split: str) -> Iterator[Network]:
    """The episodes of a sweep with one router, no events and `telemetry: {paths: true}`."""

    def by_episode(table: str, column: str) -> dict[int, list[Any]]:
        rows = data.table(table, split=split, columns=["episode_id", column]).to_pylist()
        return {key: [row[column] for row in same] for key, same in itertools.groupby(rows, lambda r: r["episode_id"])}

    paths, delays = by_episode("flow_paths", "path"), by_episode("flow_summary", "mean_delay")
    for episode in data.table("episodes", split=split).to_pylist():
        key = episode["episode_id"]
        if len(paths[key]) != episode["n_flows"]:
            raise ValueError(f"Episode {key} has more paths than flows. Use one router, and no events.")
        ends = [pair for u, v in zip(episode["edge_u"], episode["edge_v"], strict=True) for pair in [(u, v), (v, u)]]
        yield network(episode, ends, paths[key], delays[key])


def published(scenario: Path) -> Network:
    """A scenario file and the results beside it, in the form that docs/validation.md gives."""
    given = json.loads(scenario.read_text("utf-8"))
    links, flows = given["links"], given["flows"]
    classes = [flow.get("class", 0) for flow in flows]
    buffers, shares = [], []
    for link in links:
        buffer, weights = link.get("buffer_packets", 0), np.array(link.get("weights", []))
        queues = max(classes) + 1 if link.get("scheduler") == "priority" else len(weights) or 1
        buffers.append(buffer if isinstance(buffer, list) else [buffer] * queues)
        shares.append(weights / weights.sum() if len(weights) else np.zeros(len(buffers[-1])))
    sizes = [flow["packet_bits"] for flow in flows]
    bits = [sum(int(b) * share for b, share in size.items()) if isinstance(size, dict) else size for size in sizes]
    episode = {
        "link_capacity": [link["rate_bps"] for link in links],
        "link_latency": [link["delay_s"] for link in links],
        "link_scheduler": [SCHEDULERS.index(link.get("scheduler", "fifo")) for link in links],
        "link_queues": [len(each) for each in buffers],
        "queue_share": np.concatenate(shares),
        "queue_buffer_packets": np.concatenate(buffers),
        "flow_class": classes,
        "flow_mean_rate": np.multiply([flow["arrivals"]["packets_per_s"] for flow in flows], bits),
        "flow_mean_packet_bits": bits,
        "flow_mean_on": [flow["arrivals"].get("mean_on_s", 0) for flow in flows],
        "flow_mean_off": [flow["arrivals"].get("mean_off_s", 0) for flow in flows],
    }
    with scenario.with_suffix(".tsv").open(encoding="utf-8-sig", newline="") as lines:
        delays = [float(row["mean_delay_s"]) for row in csv.DictReader(lines, delimiter="\t")]
    ends = [(link["source"], link["target"]) for link in links]
    return network(episode, ends, [flow["path"] for flow in flows], delays)
