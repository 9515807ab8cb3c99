"""The package as a user gets it: built, installed, and run outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest
from places import CHECKOUT, RELEASED
from tapped_runs import PATIENCE_S, TappedRun

OFFLINE = ["--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir", "--disable-pip-version-check", "-q"]
PIP = [sys.executable, "-m", "pip"]


def run(*command: str | Path, cwd: Path, path: str = "") -> str:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    done = subprocess.run(
        command,
        cwd=cwd,
        env=environment | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_wheel(work: Path) -> None:
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", work, CHECKOUT / "python", cwd=work)
    (wheel,) = work.glob("netloom-*-py3-none-any.whl")
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", work / "site", wheel, cwd=work)


def install_from_git(work: Path) -> None:
    """The repository is made of the files as they are now, so that it has what is not yet committed."""
    repository = work / "repository"
    shutil.copytree(CHECKOUT / "python", repository / "python")
    shutil.copy(CHECKOUT / ".gitignore", repository)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in ["init"], ["add", "."], [*author, "commit", "-m", "The package"]:
        run("git", *arguments, cwd=repository)
    url = f"git+{repository.as_uri()}#subdirectory=python"
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", work / "site", url, cwd=work)


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory: pytest.TempPathFactory) -> Path:
    work = tmp_path_factory.mktemp("wheel")
    install_wheel(work)
    return work / "site"


@pytest.fixture
def from_git(tmp_path_factory: pytest.TempPathFactory) -> Path:
    work = tmp_path_factory.mktemp("git")
    install_from_git(work)
    return work / "site"


@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_an_installed_package_runs_the_readmes_python(
    source: str, request: pytest.FixtureRequest, runs: dict[str, TappedRun], tmp_path: Path
) -> None:
    site: Path = request.getfixturevalue(source)
    blocks = re.findall(r"^```python\n(.*?)^```", (CHECKOUT / "README.md").read_text(), re.DOTALL | re.MULTILINE)
    (tmp_path / "readme.py").write_text("\n".join([*blocks, "print(netloom.__file__)"]))
    (tmp_path / "out").mkdir()
    (tmp_path / "out/demo").symlink_to(runs["slotted"].folder)

    printed = run(sys.executable, "readme.py", cwd=tmp_path, path=str(site))

    assert "shortest_path" in printed
    assert printed.splitlines()[-1] == str(site / "netloom/__init__.py")
    assert (site / "netloom/py.typed").is_file()


def test_numpy_and_pyarrow_are_enough_and_the_rest_name_their_extra(from_wheel: Path, tmp_path: Path) -> None:
    needed = tmp_path / "needed"
    needed.mkdir()
    for name in "numpy", "pyarrow":
        for folder in Path(str(distribution(name).locate_file(""))).glob(f"{name}*"):
            (needed / folder.name).symlink_to(folder)
    script = """
import sys, netloom
data = netloom.open(sys.argv[1])
caches = [data.cache(name) for name in data.caches]
print(len(data.table("flow_summary", "train")), [len(list(cache.samples("train"))) for cache in caches])
for call in lambda: data.graph(0), lambda: caches[0].torch("train"), lambda: caches[0].graphs("train"):
    try:
        call()
    except ImportError as error:
        print(str(error).split('"')[1])
"""

    # With -S, Python sees none of the packages that are installed.
    path = f"{from_wheel}{os.pathsep}{needed}"
    printed = run(sys.executable, "-S", "-c", script, RELEASED / "dataset", cwd=tmp_path, path=path)

    assert printed.splitlines() == ["60 [10, 60, 50, 5]", "netloom[networkx]", "netloom[torch]", "netloom[geometric]"]
