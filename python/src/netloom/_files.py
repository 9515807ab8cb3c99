"""Reading netloom's JSON files, and naming what is not there."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any
from zipfile import BadZipFile

import pyarrow as pa

from netloom._bucket import BucketPath
from netloom._errors import NetloomError
from netloom._places import Place


@contextmanager
def reading(path: Place, remedy: str) -> Iterator[None]:
    """Turns a missing or damaged file into a NetloomError that names it."""
    try:
        with path.asking() if isinstance(path, BucketPath) else nullcontext():
            yield
    except FileNotFoundError as error:
        raise NetloomError(f"{path}: is missing. {remedy}") from error
    except (OSError, ValueError, EOFError, BadZipFile, pa.ArrowException) as error:
        raise NetloomError(f"{path}: cannot be read ({error}). {remedy}") from error


def read_object(path: Place, remedy: str) -> dict[str, Any]:
    with reading(path, remedy):
        content = json.loads(path.read_bytes())
    if not isinstance(content, dict):
        raise NetloomError(f"{path}: holds no JSON object. {remedy}")
    return content


def check_known(place: object, what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise NetloomError(f'{place}: has no {what} "{name}". It has {", ".join(known) or "none"}.')


def in_split_order(splits: Collection[str]) -> tuple[str, ...]:
    usual = [split for split in ("train", "validation", "test") if split in splits]
    return (*usual, *sorted(set(splits) - set(usual)))
