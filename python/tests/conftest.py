"""Every test uses the checkout's own build of the command, and finds no run but its own."""

import os
from collections.abc import Iterator

import pytest
from places import CHECKOUT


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
