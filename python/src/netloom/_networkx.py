"""An episode as a NetworkX graph."""

from typing import Any

import networkx as nx

_BY_LINK = ("capacity", "latency", "scheduler", "queues", "quantum_bits")


def episode_graph(episode: dict[str, Any], events: list[dict[str, Any]], names: list[str]) -> nx.DiGraph:
    """`episode` is its row of `episodes`, and `events` its rows of `events`."""
    scalars = {name: value for name, value in episode.items() if not isinstance(value, list)}
    graph = nx.DiGraph(**scalars, flows=_records(episode, "flow_"), events=events)
    graph.add_nodes_from(enumerate(_records(episode, "node_")))
    nx.set_node_attributes(graph, dict(enumerate(names)), "name")
    for edge, (u, v) in enumerate(zip(episode["edge_u"], episode["edge_v"], strict=True)):
        for link, ends in (2 * edge, (u, v)), (2 * edge + 1, (v, u)):
            both_ways = {"capacity": episode["capacity"][edge], "latency": episode["latency"][edge]}
            own = {name: episode[f"link_{name}"][link] for name in _BY_LINK if f"link_{name}" in episode}
            graph.add_edge(*ends, edge=edge, link=link, **(both_ways | own))
    return graph


def _records(episode: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    """A record for each position in the lists whose names have the prefix."""
    lists = {name.removeprefix(prefix): value for name, value in episode.items() if name.startswith(prefix)}
    return [dict(zip(lists, values, strict=True)) for values in zip(*lists.values(), strict=True)]
