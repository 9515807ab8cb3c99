"""A routing policy, and the program that it becomes in a sweep."""

import os
import select
import signal
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from numpy.typing import ArrayLike

from netloom import _protocol
from netloom._network import Network, network_of
from netloom._protocol import Arrays

_SECONDS_TO_END = 2


class Policy(ABC):
    """Decides routes. `Env.play` runs one for training, and `serve` as a router in a sweep.

    In a sweep it must be deterministic. It may remember within an episode, and draw from `network.seed`.
    """

    def begin(self, network: Network) -> None:
        """Is called before each episode. Forget the last one here."""

    @abstractmethod
    def act(self, network: Network, observation: Arrays) -> ArrayLike | None:
        """A weight for each link, or a score for each link and node, or None to keep the routes."""

    def serve(self) -> None:
        """Answers netloom on standard input and output, until it has no more episodes. `print` stays harmless."""
        if sys.stdin.isatty():
            sys.exit("This is a routing policy, which netloom starts. To try it, use netloom.Env(sweep).play(policy).")
        questions, answers = _take_standard_streams()
        with _own_process_group(questions):
            _send(answers, _protocol.encode("ready"))
            network = None
            for message in _messages(questions):
                if message.type == "episode":
                    network = network_of(message)
                    self.begin(network)
                elif message.type == "observation" and network is not None:
                    _send(answers, _protocol.answer(self.act(network, message.arrays)))


def _messages(stream: IO[bytes]) -> Iterator[_protocol.Message]:
    while True:
        try:
            yield _protocol.read(stream)
        except EOFError:
            return


def _send(stream: IO[bytes], message: bytes) -> None:
    stream.write(message)
    stream.flush()


def _take_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the pipes out of reach of `print`, `input`, native libraries and child processes."""
    # They stay open until the process ends, so that netloom hears of a failure only after its traceback.
    questions = os.fdopen(os.dup(0), "rb", closefd=False)
    answers = os.fdopen(os.dup(1), "wb", closefd=False)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return questions, answers


@contextmanager
def _own_process_group(questions: IO[bytes]) -> Iterator[None]:
    """Sees to it that neither this process nor one that it starts from now on outlives netloom, even if netloom is killed."""
    if sys.platform == "win32":
        yield
        return
    if os.getpgrp() != os.getpid():
        os.setpgid(0, 0)
    threading.Thread(target=_end_when_abandoned, args=[questions], daemon=True).start()
    try:
        yield
    finally:
        before = signal.signal(signal.SIGTERM, signal.SIG_IGN)
        os.killpg(os.getpid(), signal.SIGTERM)
        signal.signal(signal.SIGTERM, before)


def _end_when_abandoned(questions: IO[bytes]) -> None:
    hang_up = select.poll()
    hang_up.register(questions, select.POLLHUP)
    hang_up.poll()
    time.sleep(_SECONDS_TO_END)
    os.killpg(os.getpid(), signal.SIGKILL)
