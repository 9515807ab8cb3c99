"""The process of `netloom env`."""

import subprocess
import tempfile
import weakref
from contextlib import suppress
from typing import IO

from netloom import _protocol
from netloom._command import netloom_command
from netloom._errors import NetloomError

_SECONDS_TO_END = 2


class EnvProcess:
    """It ends with `close`, when it is collected, or with this process, since its input then closes."""

    def __init__(self, arguments: list[str]) -> None:
        command = [netloom_command(), "env", *arguments]
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        # In a session of its own, it does not get a notebook's Ctrl-C.
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors, start_new_session=True
        )
        assert process.stdin is not None and process.stdout is not None
        self._process, self._requests, self._replies = process, process.stdin, process.stdout
        self.close = weakref.finalize(self, _end, process, [self._replies, self._errors])

    def send(self, message: bytes) -> None:
        try:
            self._requests.write(message)
            self._requests.flush()
        except OSError:
            raise self._failure("") from None

    def receive(self) -> _protocol.Message:
        try:
            return _protocol.read(self._replies)
        except EOFError as cause:
            raise self._failure(str(cause)) from None

    def _failure(self, cause: str) -> NetloomError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_END)
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip()
        self.close()
        return NetloomError(said or f"netloom env has ended: {cause or f'status {self._process.returncode}'}.")


def _end(process: subprocess.Popen[bytes], files: list[IO[bytes]]) -> None:
    process.kill()
    process.wait()
    for file in [process.stdin, *files]:
        if file is not None:
            with suppress(OSError):
                file.close()
