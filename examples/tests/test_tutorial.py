"""Follows docs/tutorial.md as a reader would, and holds what it shows against what is printed."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
BLOCKS = re.findall(r"^```(\w*)\n(.*?)^```", (CHECKOUT / "docs/tutorial.md").read_text(), re.DOTALL | re.MULTILINE)
# The one figure that depends on PyTorch's build.
MODEL = "the model"


def as_shell(language, text):
    if language == "sh":
        # The tests' Python has the packages already, and python/tests/test_install.py tries pip.
        return "" if "pip install" in text else text
    if language == "text":
        return ""
    name = re.match(r"# (\S+)\n", text)
    assert name, f"this block is no command, no output and no named file:\n{text}"
    return f"mkdir -p {Path(name[1]).parent}\ncat > {name[1]} <<'END_OF_FILE'\n{text}END_OF_FILE\n"


def follow(home, environment):
    """Runs all blocks in one shell, in a stand-in for the clone whose command builds nothing."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
    clone = home / "clone"
    clone.mkdir()
    (clone / "netloom").symlink_to(environment["NETLOOM_COMMAND"])
    (clone / "sweeps").symlink_to(CHECKOUT / "sweeps")
    script = "".join(as_shell(*block) for block in BLOCKS)

    with subprocess.Popen(
        ["sh", "-ec", script],
        cwd=clone,
        env=environment | {"PATH": path, "OMP_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as shell:
        try:
            output, errors = shell.communicate(timeout=600)
        except subprocess.TimeoutExpired:
            os.killpg(shell.pid, signal.SIGKILL)
            raise
    assert shell.returncode == 0, output + errors
    return output.splitlines()


def errors_in(lines):
    found = (re.fullmatch(r"(.+?) +is off by ([\d.]+) steps", line) for line in lines)
    return {match[1]: float(match[2]) for match in found if match}


def test_the_tutorial_prints_what_it_shows_and_its_model_beats_both_guesses(tmp_path, environment):
    shown = [line for language, text in BLOCKS if language == "text" for line in text.splitlines()]

    printed = follow(tmp_path, environment)

    later = iter(printed)
    for line in shown:
        assert line.startswith(MODEL) or line in later, "\n".join([f"not printed, or not in order: {line}", *printed])
    errors = errors_in(printed)
    assert errors == pytest.approx(errors_in(shown), rel=0.05)
    assert min(errors, key=errors.get) == MODEL
