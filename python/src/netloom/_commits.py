"""What a dataset's folder holds by its claim and commits. Parts without a commit count for nothing."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from netloom._errors import NetloomError
from netloom._files import read_object
from netloom._places import Place, content_of, names_in, read_each
from netloom._units import first_version_units

LATEST_VERSION = 2
REPAIR = "Run `netloom verify --repair`, and then the sweep again."
_COMMIT = re.compile(r"part-[0-9]{5}\.json")


class Part(NamedTuple):
    """What a commit says of one table's file."""

    rows: int
    bytes: int


@dataclass(frozen=True)
class Shard:
    number: int
    episodes: range
    parts: dict[str, Part]
    short: bool
    """It has room for more episodes, so its parts are replaced if the sweep grows."""


@dataclass(frozen=True)
class Committed:
    """The shards that were committed when the folder `data` was read."""

    data: Place
    config: dict[str, Any]
    units: dict[str, dict[str, str]]
    shards: tuple[Shard, ...]
    episodes_planned: int
    node_names: dict[str, list[str]] = field(default_factory=dict)
    """By level, for the graphs that the claim writes out."""

    def part(self, table: str, shard: Shard) -> Place:
        return self.data / table / f"part-{shard.number:05d}.parquet"

    @property
    def episodes_present(self) -> int:
        return sum(len(shard.episodes) for shard in self.shards)


def read_commits(data: Place) -> Committed:
    claim_file = data / "_commits/sweep.json"
    claim = read_object(claim_file, "Restore it, or run the sweep into another folder.")
    version = str(claim.get("dataset_version"))
    if version.isdecimal() and int(version) > LATEST_VERSION:
        raise NetloomError(
            f"{claim_file}: has dataset_version {version}, and this package reads up to version {LATEST_VERSION}. "
            "Use a newer netloom package."
        )
    manifest = read_object(data / "manifest.json", "Running the sweep again writes it.")
    try:
        # The manifest may lag behind the commits, so only what never changes is taken from it.
        planned = manifest["design"]["cells"] * claim["config"]["replicates"]
        tables = list(manifest["tables"])
        units = {table: first_version_units(table) if version == "1" else manifest["units"][table] for table in tables}
        names = {file["level"]: file["node_names"] for file in claim.get("topologies", [])}
        files = [data / "_commits" / name for name in names_in(data / "_commits") if _COMMIT.fullmatch(name)]
        shards = filter(None, read_each(data, lambda file: _accepted(file, claim, planned, tables), files))
    except (KeyError, TypeError) as error:
        raise NetloomError(f"{data}: its manifest.json or _commits/sweep.json is damaged, at {error}.") from error
    return Committed(data, claim["config"], units, tuple(shards), planned, names)


def _accepted(file: Place, claim: dict[str, Any], planned: int, tables: list[str]) -> Shard | None:
    """The shard, if the file is a commit of this sweep with its tables and the episodes that it now gives the shard."""
    number = int(file.name.removeprefix("part-").removesuffix(".json"))
    size = claim["config"]["episodes_per_shard"]
    episodes = range(number * size, min((number + 1) * size, planned))
    try:
        commit = json.loads(content_of(file))
        parts = {table: Part(part["rows"], part["bytes"]) for table, part in commit["files"].items()}
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return None
    if commit.get("shard") != number or commit.get("episodes") != list(episodes) or parts.keys() != set(tables):
        return None
    same = all(commit.get(key) == claim.get(key) for key in ("sweep", "dataset_version", "engine", "engine_version"))
    return Shard(number, episodes, parts, len(episodes) < size) if same and episodes else None
