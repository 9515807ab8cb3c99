"""What a dataset's folder holds by its claim and commits. Parts without a commit count for nothing."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from netloom._errors import NetloomError
from netloom._files import read_object
from netloom._units import first_version_units

LATEST_VERSION = 2
REPAIR = "Run `netloom verify --repair`, and then the sweep again."


@dataclass(frozen=True)
class Shard:
    number: int
    episodes: range


@dataclass(frozen=True)
class Committed:
    """The shards that were committed when the folder `data` was read."""

    data: Path
    config: dict[str, Any]
    units: dict[str, dict[str, str]]
    shards: tuple[Shard, ...]
    episodes_planned: int
    node_names: dict[str, list[str]] = field(default_factory=dict)
    """By level, for the graphs that the claim writes out."""

    def part(self, table: str, shard: Shard) -> Path:
        return self.data / table / f"part-{shard.number:05d}.parquet"

    @property
    def episodes_present(self) -> int:
        return sum(len(shard.episodes) for shard in self.shards)


def read_commits(data: Path) -> Committed:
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
        files = sorted((data / "_commits").glob("part-[0-9][0-9][0-9][0-9][0-9].json"))
        shards = [shard for file in files if (shard := _accepted(file, claim, planned))]
    except (KeyError, TypeError) as error:
        raise NetloomError(f"{data}: its manifest.json or _commits/sweep.json is damaged, at {error}.") from error
    return Committed(data, claim["config"], units, tuple(shards), planned, names)


def _accepted(file: Path, claim: dict[str, Any], planned: int) -> Shard | None:
    """The shard, if the file is a commit of this sweep with the episodes that the sweep now gives it."""
    number = int(file.stem.removeprefix("part-"))
    size = claim["config"]["episodes_per_shard"]
    episodes = range(number * size, min((number + 1) * size, planned))
    try:
        commit = json.loads(file.read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    if not isinstance(commit, dict) or commit.get("episodes") != list(episodes):
        return None
    same = all(commit.get(key) == claim.get(key) for key in ("sweep", "dataset_version", "engine", "engine_version"))
    return Shard(number, episodes) if same and episodes else None
