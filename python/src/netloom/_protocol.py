"""The messages of typed arrays that policies and `netloom env` speak. docs/policies.md defines them."""

import json
import struct
from functools import lru_cache
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Arrays: TypeAlias = dict[str, NDArray[Any]]

_MARK = b"\0NL1"
_PREFIX = struct.Struct("<4sII")
_TYPES = {"int64": "<i8", "float64": "<f8"}


class Message(NamedTuple):
    type: str
    text: str
    arrays: Arrays


def read(stream: IO[bytes]) -> Message:
    """Raises EOFError when the other side is gone. The arrays are the message's own, and may be written to."""
    prefix = stream.read(_PREFIX.size)
    if len(prefix) < _PREFIX.size:
        raise EOFError
    mark, header_length, body_length = _PREFIX.unpack(prefix)
    if mark != _MARK:
        raise EOFError(f"{prefix!r} came in place of a message")
    header = stream.read(header_length)
    body = bytearray(stream.read(body_length))
    if len(header) + len(body) < header_length + body_length:
        raise EOFError
    kind, text, names, layout = _parse(header)
    record = np.ndarray((), layout, body)
    return Message(kind, text, {name: record[name] for name in names})


@lru_cache(maxsize=32)
def _parse(header: bytes) -> tuple[str, str, list[str], np.dtype[np.void]]:
    said = json.loads(header)
    fields = [(name, _TYPES[kind], tuple(shape)) for name, kind, shape in said["arrays"]]
    return said["type"], said.get("text", ""), [field[0] for field in fields], np.dtype(fields)


def encode(kind: str, name: str = "", values: NDArray[Any] | None = None) -> bytes:
    """A message with one array, or with none."""
    if values is None:
        return _start(kind, "", None, 0)
    body = values.astype("<f8", copy=False).tobytes()
    return _start(kind, name, values.shape, len(body)) + body


@lru_cache(maxsize=32)
def _start(kind: str, name: str, shape: tuple[int, ...] | None, body_length: int) -> bytes:
    header = json.dumps({"type": kind, "arrays": [] if shape is None else [[name, "float64", shape]]}).encode()
    return _PREFIX.pack(_MARK, len(header), body_length) + header


def answer(action: ArrayLike | None) -> bytes:
    """An action as a message. netloom checks its shape and its values."""
    if action is None:
        return encode("keep")
    values = np.asarray(action, dtype=np.float64)
    kind = "scores" if values.ndim > 1 else "weights"
    return encode(kind, kind, values)
