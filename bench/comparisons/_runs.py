"""What a whole run must leave behind."""

import json
from pathlib import Path
from typing import Any

from harness import check


def finished_manifest(out: Path) -> Any:
    manifest = json.loads((out / "data/manifest.json").read_text("utf-8"))
    check(manifest["complete"], f"the dataset in {out} is not complete")
    return manifest
