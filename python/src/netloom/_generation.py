"""The description of one generation of a cache: its definition, arrays and parameters."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from netloom._definition import features_of
from netloom._errors import NetloomError
from netloom._files import read_object
from netloom._places import Place
from netloom._pointer import current_generation

LATEST_VERSION = 1
REBUILD = "If a newer generation has replaced this one, open the cache again. Otherwise run `netloom cache`."


@dataclass(frozen=True)
class ArrayNames:
    """
    `objects` are the keys of the array's parameters: none if it is raw, and several for a graph's kinds of node.
    `by` says what a graph's `y` has a row for, where the cache records that.
    """

    features: tuple[str, ...]
    objects: tuple[str, ...] = ()
    by: str | None = None


class Generation:
    def __init__(self, folder: Place) -> None:
        self.path = current_generation(folder)
        described = read_object(self.path / "cache.json", "A cache is in mlready/<name>/<normaliser>.")
        version = described.get("cache_version")
        if isinstance(version, int) and version > LATEST_VERSION:
            raise NetloomError(
                f"{folder}: has cache_version {version}, and this package reads up to version {LATEST_VERSION}. "
                "Use a newer netloom package."
            )
        self.parameters = read_object(self.path / "norm_params.json", REBUILD)
        self.table_widths: dict[str, int | None] = {}
        try:
            self.name: str = described["name"]
            self.kind: str = described["kind"]
            self.definition: dict[str, Any] = described["definition"]
            self.rows: dict[str, int] = described["rows"]
            self.shards: list[int | str] = described["shards"]
            self.complete: bool = described["complete"]
            # The files are taken from here and not from the folder, so that a lost one is noticed.
            self.files: list[str] = list(described["files"])
            self.arrays = self._stored_names() if (self.path / "features.json").is_file() else self._defined_names()
        except (KeyError, TypeError) as error:
            raise NetloomError(f"{folder}: its description is damaged, at {error}. Run `netloom cache`.") from error

    def _stored_names(self) -> dict[str, ArrayNames]:
        return {
            name: ArrayNames(tuple(array["features"]), tuple(array.get("objects", ())), array.get("by"))
            for name, array in read_object(self.path / "features.json", REBUILD)["arrays"].items()
        }

    def _defined_names(self) -> dict[str, ArrayNames]:
        """For a cache from before features.json."""
        definition = self.definition
        if self.kind == "table":
            selections = {"": definition["objects"]} | {
                f"{f}/": it for f, it in (definition.get("flags") or {}).items()
            }
            return {
                prefix + name: ArrayNames(self._names(written, name), (name,))
                for prefix, objects in selections.items()
                for name, written in objects.items()
                if name in self.parameters
            }
        entries = definition.get("objects" if self.kind == "tensor" else "nodes") or {}
        fitted = {"x": [name for name in entries if name in self.parameters]}
        if self.kind == "graph":
            fitted |= {"edge_attr": ["edges"], "globals": ["globals"], "flow_x": ["flows"]}
        arrays = {
            array: ArrayNames(tuple(self.parameters[objects[0]]), tuple(objects))
            for array, objects in fitted.items()
            if objects and objects[0] in self.parameters and (array == "x" or objects[0] not in entries)
        }
        if self.kind == "graph":
            arrays = dict.fromkeys(["x", "edge_attr"], ArrayNames(())) | arrays
        raw = {"y": "target", "weight": "weight", "tracking": "tracking"}
        return arrays | {
            array: ArrayNames(self._names(definition[key], "globals"))
            for array, key in raw.items()
            if definition.get(key) not in (None, [])
        }

    def _names(self, written: Any, fitted: str) -> tuple[str, ...]:
        return tuple(feature.name for feature in features_of(written, self.parameters.get(fitted, ())))

    def shift_and_scale(
        self, fitted: str, features: tuple[str, ...]
    ) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        shift, scale = ([self.parameters[fitted][name][key] for name in features] for key in ("shift", "scale"))
        return np.array(shift, np.float64), np.array(scale, np.float64)
