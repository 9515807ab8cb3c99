"""What a run left, in a form that is the same for a folder and a bucket."""

import hashlib
import json
from pathlib import Path

import pyarrow.fs
from harness import check


def contents(files: pyarrow.fs.FileSystem, out: str) -> dict[str, str]:
    """The fingerprint, worked out from the parts, and the hash of each file of each cache's current generation."""
    with files.open_input_file(f"{out}/data/manifest.json") as file:
        manifest = json.loads(file.read())
    check(manifest["complete"], f"the dataset in {out} is not complete")
    parts = sorted(path for table in manifest["tables"] for path in _below(files, f"{out}/data/{table}"))
    fingerprint = hashlib.sha256("".join(f"{_hash(files, part)}\n" for part in parts).encode()).hexdigest()
    check(fingerprint == manifest["fingerprint"], f"the parts in {out} do not have the manifest's fingerprint")
    found = {"fingerprint": fingerprint}
    for cache in _visible(files, f"{out}/mlready"):
        for current in _visible(files, cache):
            generation = f"{cache}/{_generation(files, current)}"
            found |= {path.removeprefix(out): _hash(files, path) for path in _below(files, generation)}
    check(len(found) > 1, f"{out} has no cache")
    return found


def check_same(ours: dict[str, str], theirs: dict[str, str]) -> None:
    differing = sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))
    check(not differing, f"two runs of one sweep differ in {', '.join(differing[:3])}")


def _generation(files: pyarrow.fs.FileSystem, current: str) -> str:
    if not current.endswith(".current"):
        return str(Path(current).readlink())
    with files.open_input_file(current) as pointer:
        return str(pointer.read().decode().strip())


def _visible(files: pyarrow.fs.FileSystem, folder: str) -> list[str]:
    return [it.path for it in files.get_file_info(pyarrow.fs.FileSelector(folder)) if not it.base_name.startswith(".")]


def _below(files: pyarrow.fs.FileSystem, folder: str) -> list[str]:
    return [it.path for it in files.get_file_info(pyarrow.fs.FileSelector(folder, recursive=True)) if it.is_file]


def _hash(files: pyarrow.fs.FileSystem, path: str) -> str:
    digest = hashlib.sha256()
    with files.open_input_file(path) as file:
        while piece := file.read(4 << 20):
            digest.update(piece)
    return digest.hexdigest()
