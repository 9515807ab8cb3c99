"""Live steps, from a `netloom tap` in a child process."""

import functools
import json
import logging
import os
import subprocess
import threading
from collections import deque
from collections.abc import Generator, Iterable
from typing import Any

import numpy as np

from netloom._command import netloom_command
from netloom._errors import NetloomError
from netloom._steps import Step, typed

_LOG = logging.getLogger("netloom")
_EPISODE = b',"episode":'
_MOST_NOTICES = 100
_SECONDS_TO_END = 5


def tap(
    run: str | os.PathLike[str] | None = None,
    *,
    episode: int | Iterable[int] | None = None,
    router: str | Iterable[str] | None = None,
    every: int | None = None,
    fields: Iterable[str] | None = None,
    limit: int | None = None,
    from_start: bool = False,
    bootstrap: str | None = None,
) -> Generator[dict[str, Any], None, None]:
    """Yields a run's steps as they are simulated. The arguments are the options of `netloom tap`.

    The tap starts with the first step that is asked for, and ends with the run or when the generator is closed.
    """
    options = {
        "run": None if run is None else os.fspath(run),
        "episode": _listed("episode", episode),
        "router": _listed("router", router),
        "every": every,
        "fields": _listed("fields", fields),
        "limit": limit,
        "bootstrap": bootstrap,
    }
    command = [netloom_command(), "tap", "--json"]
    command += [f"--{name}={value}" for name, value in options.items() if value is not None]
    command += ["--from-start"] if from_start else []
    command += ["--with-episode"] if fields is None else []
    return _follow(command)


def _listed(name: str, values: object) -> str | None:
    if values is None:
        return None
    text = ",".join(map(str, values)) if isinstance(values, Iterable) and not isinstance(values, str) else str(values)
    if not text:
        raise NetloomError(f"{name}: is empty. Give at least one, or None for all.")
    return text


def _follow(command: list[str]) -> Generator[Step, None, None]:
    # What the command says is held until a step follows, since otherwise it may be the cause of its failure.
    notices: deque[bytes] = deque(maxlen=_MOST_NOTICES)
    # Steps of one episode share its row, which is most of each line and is parsed once.
    episodes = functools.lru_cache(maxsize=256)(_episode)
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout and child.stderr
        listener = threading.Thread(target=notices.extend, args=[child.stderr], daemon=True)
        listener.start()
        try:
            for line in child.stdout:
                if not (line.startswith(b"{") and line.endswith(b"\n")):
                    notices.append(line[:1000])
                    continue
                _pass_on(notices)
                rest, _, episode = line.rstrip().partition(_EPISODE)
                if episode.endswith(b"}}") and episode.count(b"}") == 2:
                    yield typed("", json.loads(rest + b"}")) | {"episode": episodes(episode[:-1])}
                else:
                    yield typed("", json.loads(line))
            child.wait()
        finally:
            _end(child)
            listener.join(_SECONDS_TO_END)
    if child.returncode:
        said = b"".join(notices).decode(errors="replace").strip()
        raise NetloomError(f"`netloom tap` ended with status {child.returncode}. {said}".strip())
    _pass_on(notices)


def _episode(text: bytes) -> Step:
    episode: Step = typed("episode", json.loads(text))
    for value in episode.values():
        if isinstance(value, np.ndarray):
            value.flags.writeable = False
    return episode


def _pass_on(notices: deque[bytes]) -> None:
    while notices:
        notice = notices.popleft().decode(errors="replace").strip()
        _LOG.log(logging.INFO if notice.startswith(("Tapping", "Waiting")) else logging.WARNING, "%s", notice)


def _end(child: "subprocess.Popen[bytes]") -> None:
    child.terminate()
    try:
        child.wait(_SECONDS_TO_END)
    except subprocess.TimeoutExpired:
        child.kill()
