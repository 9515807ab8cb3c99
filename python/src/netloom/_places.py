"""Where a dataset or a cache is: in a folder or in a bucket. What the two do differently is here."""

import io
import os
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from netloom._bucket import BucketPath
from netloom._errors import NetloomError

T = TypeVar("T")
R = TypeVar("R")

Place = Path | BucketPath

Shown = Path | Any
"""A Path, or for a bucket the address as a str. With `str` here, code for folders would no longer pass type checks."""

_REQUESTS_AT_ONCE = 16


def place_of(address: str | os.PathLike[str]) -> Place:
    """A bucket is asked at once, so that wrong settings show here."""
    text = os.fspath(address)
    # One letter is a drive. A Path has made one slash of the two.
    found = re.match(r"([a-z][a-z0-9+.-]+):(//?)", text, re.IGNORECASE)
    if not found or (found[2] == "/" and Path(text).exists()):
        return Path(text)
    if found[1].lower() != "s3":
        raise NetloomError(f'The scheme "{found[1]}" is not supported. Give a folder, or s3://bucket/prefix.')
    if found[2] == "/":
        raise NetloomError('The address begins with "s3:/". Give s3://bucket/prefix as a str: a Path drops a slash.')
    place = BucketPath.parse(text[found.end() :])
    place.check_bucket()
    return place


def shown(place: Place) -> Shown:
    return place if isinstance(place, Path) else str(place)


def names_in(folder: Place) -> list[str]:
    """Sorted, and without the hidden ones. Empty if it is no folder."""
    names = folder.names() if isinstance(folder, BucketPath) else [entry.name for entry in folder.glob("*")]
    return sorted({name for name in names if not name.startswith(".")})


def content_of(file: Place) -> bytes:
    """For a file that is not replaced, or of which a cut copy does no harm. It saves `read_bytes`' last request."""
    return file.fetch() if isinstance(file, BucketPath) else file.read_bytes()


def loadable(file: Place) -> Path | io.BytesIO:
    """What `np.load` takes."""
    return io.BytesIO(file.fetch()) if isinstance(file, BucketPath) else file


def read_each(place: Place, read: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """For many small reads. In a bucket they wait on the network, so several go on at once."""
    if isinstance(place, Path):
        return list(map(read, items))
    with ThreadPoolExecutor(_REQUESTS_AT_ONCE) as pool:
        return list(pool.map(read, items))
