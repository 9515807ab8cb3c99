"""The names that a topology file gave its nodes. The claim has them, or names the input that does."""

import json
import struct

from netloom._commits import Committed
from netloom._errors import NetloomError
from netloom._files import reading

_RESTORE = "Run the sweep again with its topology files."


def node_names(committed: Committed, topology: str) -> list[str]:
    """Empty for a generated graph."""
    if topology in committed.node_names:
        return committed.node_names[topology]
    stored = committed.config.get("levels", {}).get("topology", {}).get(topology, {}).get("graph")
    if not isinstance(stored, str):
        return []
    path = committed.data / "_inputs" / stored.rpartition("/")[2]
    with reading(path, _RESTORE):
        try:
            return _in_graph_file(path.read_bytes())
        except struct.error as error:
            raise NetloomError(f"{path}: ends too soon. {_RESTORE}") from error


def _in_graph_file(content: bytes) -> list[str]:
    """docs/dataset.md gives the layouts."""
    if content.startswith(b"NLX1"):
        content = content[8 : 8 + struct.unpack_from("<i", content, 4)[0]]
    if not content.startswith(b"NLG1"):
        return list(json.loads(content).get("node_names", []))
    nodes, edges, demands = struct.unpack_from("<3i", content, 4)
    at = 16 + 8 * nodes + 8 * edges + 12 * demands
    names = []
    for _ in range(nodes):
        (length,) = struct.unpack_from("<i", content, at)
        names.append(content[at + 4 : at + 4 + length].decode())
        at += 4 + length
    return names
