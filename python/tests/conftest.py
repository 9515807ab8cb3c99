"""Every test uses the checkout's own build of the command, and finds no run but its own."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import netloom
import pytest
from other_parquet import write_and_cache
from places import CHECKOUT, RELEASED
from tapped_runs import TappedRun, run_and_tap


@pytest.fixture(scope="session", autouse=True)
def built_command(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    jar = CHECKOUT / "console/target/netloom-console.jar"
    if not jar.is_file():
        pytest.exit(f"{jar} is missing. Build it first, with `./netloom --version`.", returncode=1)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NETLOOM_")]:
            patch.delenv(name)
        patch.setenv("NETLOOM_COMMAND", str(CHECKOUT / "dist/bin/netloom"))
        patch.setenv("NETLOOM_JAR", str(jar))
        patch.setenv("NETLOOM_STATE", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def runs(tmp_path_factory: pytest.TempPathFactory) -> dict[str, TappedRun]:
    """By engine."""
    return run_and_tap(tmp_path_factory.mktemp("runs"))


@pytest.fixture(scope="session")
def others(tmp_path_factory: pytest.TempPathFactory) -> netloom.Dataset:
    folder = tmp_path_factory.mktemp("others")
    write_and_cache(folder)
    return netloom.open(folder)


@pytest.fixture
def released_copy(tmp_path: Path) -> Path:
    """The released dataset, to damage."""
    return Path(shutil.copytree(RELEASED / "dataset", tmp_path / "dataset", symlinks=True))
