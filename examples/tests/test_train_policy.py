import re
import subprocess
import sys
from pathlib import Path

import netloom
import pyarrow.compute as pc

HERE = Path(__file__).resolve().parent


def test_the_policy_that_validation_chose_is_the_one_in_the_sweep_and_beats_shortest_paths(tmp_path, environment):
    program = [sys.executable, HERE.parent / "train_policy.py", tmp_path / "work"]
    done = subprocess.run(
        [*program, "--sweep", HERE / "routes.yaml", "--rounds", "2"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stderr

    summary = netloom.open(tmp_path / "work/out").table("router_summary", split="validation")
    in_the_sweep = pc.mean(summary.filter(pc.field("router") == "learned")["loss_ratio"]).as_py()
    in_training = re.findall(r"validation loss ([\d.]+)%", done.stderr)
    assert f"{100 * in_the_sweep:.2f}" == min(in_training, key=float)
    on_test = dict(re.findall(r"(\w+) +loss +([\d.]+)%", done.stdout))
    assert float(on_test["learned"]) < float(on_test["shortest_path"])
