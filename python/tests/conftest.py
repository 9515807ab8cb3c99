"""Every test uses the checkout's own build of the command, and finds no run but its own."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import netloom
import pytest
from other_parquet import write_and_cache
from places import CHECKOUT, RELEASED
from relay import Relay, relaying
from stores import PROGRAMS, Server, serving
from tapped_runs import TappedRun, run_and_tap


@pytest.fixture(scope="session", autouse=True)
def built_command(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    jar = CHECKOUT / "console/target/netloom-console.jar"
    if not jar.is_file():
        pytest.exit(f"{jar} is missing. Build it first, with `./netloom --version`.", returncode=1)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("NETLOOM_", "AWS_"))]:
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


@pytest.fixture(scope="session")
def servers(tmp_path_factory: pytest.TempPathFactory) -> Iterator[dict[str, Server]]:
    """All start at once: SeaweedFS holds back its second write until it is 15 s old, and MinIO's tests go meanwhile."""
    with ExitStack() as started:
        installed = filter(shutil.which, PROGRAMS)
        yield {it: started.enter_context(serving(it, tmp_path_factory.mktemp(it))) for it in installed}


@pytest.fixture(scope="session", params=PROGRAMS)
def server(request: pytest.FixtureRequest, servers: dict[str, Server]) -> Server:
    if request.param not in servers:
        pytest.skip(f"{request.param} is not on the PATH")
    return servers[request.param]


@pytest.fixture
def store(server: Server, monkeypatch: pytest.MonkeyPatch) -> Server:
    """A server that the environment names."""
    for name, value in server.settings.items():
        monkeypatch.setenv(name, value)
    return server


@pytest.fixture
def relay(store: Server, monkeypatch: pytest.MonkeyPatch) -> Iterator[Relay]:
    """The package reaches the store through it."""
    with relaying(store.port) as started:
        monkeypatch.setenv("AWS_ENDPOINT_URL", started.endpoint)
        yield started


@pytest.fixture
def released_copy(tmp_path: Path) -> Path:
    """The released dataset, to damage."""
    return Path(shutil.copytree(RELEASED / "dataset", tmp_path / "dataset", symlinks=True))
