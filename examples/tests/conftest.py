"""The checkout's own build of the command, and two tiny datasets that it makes."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(CHECKOUT / "examples"), str(CHECKOUT / "python/src")]


def variables(state):
    return {key: value for key, value in os.environ.items() if not key.startswith("NETLOOM_")} | {
        "NETLOOM_COMMAND": str(CHECKOUT / "dist/bin/netloom"),
        "NETLOOM_JAR": str(CHECKOUT / "console/target/netloom-console.jar"),
        "NETLOOM_STATE": str(state),
        "JAVA_OPTS": "-XX:TieredStopAtLevel=1",  # The optimising compiler does not pay in so short a run.
        "PYTHONPATH": str(CHECKOUT / "python/src"),
    }


@pytest.fixture
def environment(tmp_path):
    return variables(tmp_path / "state")


def simulate(name, folder):
    environment = variables(folder / f"{name}-state")
    command = [environment["NETLOOM_COMMAND"], "run", Path(__file__).with_name(f"{name}.yaml"), "--out", folder / name]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="session")
def datasets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("datasets")
    with ThreadPoolExecutor() as pool:
        list(pool.map(simulate, ["delays", "faults"], [folder, folder]))
    return folder
