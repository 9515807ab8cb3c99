import logging
import os
import sys
from pathlib import Path

import netloom
import numpy as np
import pytest
from netloom import NetloomError
from tapped_runs import ENGINES, STEPS_IN_A_RUN, TappedRun


@pytest.mark.parametrize("engine", ENGINES)
def test_tapped_steps_are_the_datasets_rows(runs: dict[str, TappedRun], engine: str) -> None:
    run = runs[engine]
    steps = {(step["episode_id"], step["router"], step["step"]): step for step in run.steps}
    episodes = run.data.table("episodes").to_pylist()

    assert len(steps) == len(run.steps) == STEPS_IN_A_RUN
    for table in "network_telemetry", "link_telemetry":
        for row in run.data.table(table).to_pylist():
            step = steps[row["episode_id"], row["router"], row["step"]]
            np.testing.assert_equal({name: (step["episode"] | step)[name] for name in row}, row)
    for step in run.steps[::50]:
        np.testing.assert_equal(step["episode"], episodes[step["episode_id"]] | {"warmup_steps": 7})
        assert all(
            isinstance(it, np.ndarray) for it in (step["buffer"], step["flows"]["mean_delay"], step["potential"])
        )


def test_the_commands_refusal_is_the_errors_message() -> None:
    with pytest.raises(
        NetloomError, match='status 2. --fields: unknown value "queue_dept". Did you mean "queue_depth"'
    ):
        next(netloom.tap(fields=["step", "queue_dept"]))


def test_an_empty_filter_does_not_pass_for_none() -> None:
    with pytest.raises(NetloomError, match="episode: is empty"):
        netloom.tap(episode=[])


def pretend(monkeypatch: pytest.MonkeyPatch, folder: Path, source: str) -> None:
    """Puts a program in the command's place, for the ways in which a process can behave."""
    program = folder / "netloom"
    program.write_text(f"#!{sys.executable} -u\nimport json, os, signal, sys\n{source}")
    program.chmod(0o755)
    monkeypatch.setenv("NETLOOM_COMMAND", str(program))


def test_each_argument_is_one_option_and_closing_ends_the_process(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    pretend(
        monkeypatch,
        tmp_path,
        "print(json.dumps({'pid': os.getpid(), 'given': '|'.join(sys.argv[1:])}))\nsignal.pause()",
    )
    steps = netloom.tap("-a; b", episode=range(2), router="ecmp", every=5, fields=["step"], limit=9, bootstrap="x:1")
    step = next(steps)
    steps.close()

    assert (
        step["given"]
        == "tap|--json|--run=-a; b|--episode=0,1|--router=ecmp|--every=5|--fields=step|--limit=9|--bootstrap=x:1"
    )
    with pytest.raises(ProcessLookupError):
        os.kill(step["pid"], 0)


def test_notices_are_logged_and_never_block_the_steps(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path, caplog: pytest.LogCaptureFixture
) -> None:
    pretend(monkeypatch, tmp_path, "print('Fell behind.\\n' * 20000, end='', file=sys.stderr)\nprint('{\"step\":1}')")

    assert list(netloom.tap()) == [{"step": 1}]
    assert set(caplog.record_tuples) == {("netloom", logging.WARNING, "Fell behind.")}


def test_a_tap_that_is_killed_within_a_line_is_an_error(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    pretend(monkeypatch, tmp_path, "print('{\"step\":1}\\n{\"st', end='')\nos.kill(os.getpid(), signal.SIGKILL)")
    steps = netloom.tap()

    assert next(steps) == {"step": 1}
    with pytest.raises(NetloomError, match="ended with status -9"):
        next(steps)
