"""The pointer file that stands for a cache's link where there are no links."""

import shutil
from pathlib import Path

import netloom
import pytest
from netloom import NetloomError

NEWER = ".generations/standard-0123456789abcdef"


@pytest.fixture
def link(released_copy: Path) -> Path:
    return released_copy / "mlready/flow_delay/standard"


@pytest.mark.parametrize("written", ["{}\n", "{}\r\n", "\ufeff{}\r\n", "{}", " {} \n\n"])
@pytest.mark.parametrize("suffix", ["", "-partial-again"])
def test_a_pointer_serves_as_the_link(released_copy: Path, link: Path, written: str, suffix: str) -> None:
    generation = link.resolve().rename(link.parent / (NEWER + suffix))
    link.unlink()
    link.with_suffix(".current").write_bytes(written.format(NEWER + suffix).encode())

    assert netloom.open(released_copy).cache("flow_delay").path == netloom.Cache(link).path == generation


@pytest.mark.parametrize("beside", ["link", "folder"])
def test_a_pointer_goes_before_what_is_beside_it(released_copy: Path, link: Path, beside: str) -> None:
    newer = shutil.copytree(link, link.parent / NEWER)
    if beside == "folder":
        link.unlink()
        shutil.copytree(newer, link)
    link.with_suffix(".current").write_text(f"{NEWER}\n")

    assert netloom.open(released_copy).cache("flow_delay").path == newer


@pytest.mark.parametrize(
    "content",
    [
        "",
        NEWER[:-1],
        f"{NEWER}\n{NEWER}\n",
        f"{NEWER}-part\n",
        f"{NEWER}/..\n",
        f"../route_delay/{NEWER}\n",
        f"/{NEWER}\n",
        "standard\n",
    ],
)
def test_any_other_content_is_refused_by_the_files_name(released_copy: Path, link: Path, content: str) -> None:
    shutil.copytree(link, link.parent / NEWER)
    link.with_suffix(".current").write_text(content)

    with pytest.raises(NetloomError, match="flow_delay/standard.current: must hold one line"):
        netloom.open(released_copy).cache("flow_delay")


def test_a_pointer_to_nothing_is_named(link: Path) -> None:
    link.with_suffix(".current").write_text(f"{NEWER}\n")

    with pytest.raises(NetloomError, match=f"standard.current: names {NEWER}, which is missing"):
        netloom.Cache(link)
