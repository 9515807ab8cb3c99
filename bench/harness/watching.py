"""A run with its dashboard, and the taps and viewers that watch it."""

import json
import os
import re
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from urllib.request import ProxyHandler, build_opener

from harness.process import Child
from harness.workspace import Bench


class WatchedRun:
    """`netloom run --port`, announced in a folder of its own so that its taps find no other."""

    def __init__(self, bench: Bench, sweep: Path, *options: str | int) -> None:
        self._bench = bench
        self._env = {"NETLOOM_STATE": str(bench.folder())}
        self.out = bench.folder()
        command = bench.netloom("run", sweep, "--out", self.out, "--port", 0, *options)
        self.child: Child = bench.start(command, self._env)
        self.port = self.child.port()
        self.child.wait_until(lambda: bool(self._announcements()) and bool(self._runs()))
        self.bootstrap = self._announcements()[0].read_text("utf-8").splitlines()[0]
        self.id = self._runs()[0]

    def _announcements(self) -> list[Path]:
        return list(Path(self._env["NETLOOM_STATE"]).glob("*.v1"))

    def _runs(self) -> list[str]:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self.port}/api/overview", timeout=30) as answer:
            return [run["run"] for run in json.load(answer)["runs"]]

    @contextmanager
    def tap(self, *options: str | int) -> Iterator[IO[bytes]]:
        """The pipe of a `netloom tap`."""
        words = [str(word) for word in self._bench.netloom("tap", *options)]
        env = {name: value for name, value in os.environ.items() if name != "NETLOOM_BOOTSTRAP"} | self._env
        with subprocess.Popen(words, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                assert process.stdout is not None
                yield process.stdout
            finally:
                process.kill()

    @contextmanager
    def stalled_browser(self, port: int) -> Iterator[None]:
        """Opens the two streams of the Network view, and stops reading once each has begun."""
        with socket.socket() as overview, socket.socket() as live:
            for viewer, route in ((overview, "overview"), (live, f"runs/{self.id}")):
                viewer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                viewer.settimeout(60)
                viewer.connect(("127.0.0.1", port))
                viewer.sendall(f"GET /api/{route}/stream HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
                with viewer.makefile("rb") as lines:
                    next(line for line in lines if re.match(rb"event: (overview|update)", line))
            yield
