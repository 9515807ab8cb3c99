"""Real runs of the sweeps in `sweeps`, each with all the steps that `netloom.tap` gave of it."""

import os
import select
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import netloom
import pytest

SWEEPS = Path(__file__).parent / "sweeps"
ENGINES = ["slotted", "packet"]
STEPS_IN_A_RUN = 6 * 2 * 60
PATIENCE_S = 180


@dataclass(frozen=True)
class TappedRun:
    folder: Path
    steps: list[dict[str, Any]]

    @property
    def data(self) -> netloom.Dataset:
        return netloom.open(self.folder)


@contextmanager
def started(log: Path, *arguments: str, **settings: str) -> Iterator["subprocess.Popen[str]"]:
    """The quick compiler alone is enough for so little work."""
    command = [os.environ["NETLOOM_COMMAND"], *arguments]
    environment = os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1"} | settings
    with (
        log.open("w") as errors,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def run_and_tap(root: Path) -> dict[str, TappedRun]:
    """The broker keeps every step and outlives the runs, so the taps miss none however slow the machine is."""
    with ExitStack() as processes:
        broker = processes.enter_context(
            started(root / "broker.log", "broker", "--port=0", f"--data={root / 'topics'}")
        )
        assert broker.stdout
        assert select.select([broker.stdout], [], [], PATIENCE_S)[0], "the broker did not start"
        bootstrap = broker.stdout.readline().strip()
        assert bootstrap, (root / "broker.log").read_text()

        def start(engine: str) -> "subprocess.Popen[str]":
            arguments = ["run", f"{SWEEPS / engine}.yaml", f"--out={root / engine}", f"--bootstrap={bootstrap}"]
            log = root / f"{engine}.log"
            return processes.enter_context(
                started(log, *arguments, NETLOOM_PREFIX=engine, NETLOOM_TAP_GRACE_SECONDS="3600")
            )

        tapped = {}
        for engine, run in {engine: start(engine) for engine in ENGINES}.items():
            assert run.wait(PATIENCE_S) == 0, (root / f"{engine}.log").read_text()
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("NETLOOM_PREFIX", engine)
                steps = list(netloom.tap(root / engine, from_start=True, bootstrap=bootstrap))
            tapped[engine] = TappedRun(root / engine, steps)
        return tapped
