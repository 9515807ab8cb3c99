"""Trains a routing policy in the environment, by the cross-entropy method, and compares it in a sweep."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import netloom
import numpy as np
from learned.policy import PARAMETERS, LearnedWeights
from numpy.typing import NDArray

HERE = Path(__file__).resolve().parent
CANDIDATES, BEST, EPISODES = 24, 6, 8


def loss(env: netloom.Env, parameters: NDArray[np.float64], episodes: Iterable[int]) -> float:
    return float(np.mean([env.play(LearnedWeights(parameters), episode)["loss_ratio"] for episode in episodes]))


def train(sweep: Path, rounds: int, seed: int) -> NDArray[np.float64]:
    """Each round moves towards its best candidates. The round that does best on validation is kept."""
    random = np.random.default_rng(seed)
    mean, spread = np.zeros(PARAMETERS), np.ones(PARAMETERS)
    tried = []
    with netloom.Env(sweep) as env, netloom.Env(sweep, split="validation") as validation:
        for number in range(rounds):
            episodes = random.choice(env.episodes, EPISODES)
            candidates = random.normal(mean, spread, (CANDIDATES, PARAMETERS))
            best = candidates[np.argsort([loss(env, candidate, episodes) for candidate in candidates])[:BEST]]
            mean, spread = best.mean(axis=0), best.std(axis=0) + 0.2
            tried.append((loss(validation, mean, validation.episodes), mean))
            print(f"round {number}: validation loss {tried[-1][0]:.2%}", file=sys.stderr)
    return min(tried, key=lambda result: result[0])[1]


def compare(sweep: Path, parameters: NDArray[np.float64], work: Path) -> netloom.Dataset:
    """Puts the trained policy beside a copy of the sweep, and runs it."""
    shutil.copytree(HERE / "learned", work / "learned")
    np.savetxt(work / "learned/parameters.txt", parameters)
    # The policy's `python` is to be this one.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [
        os.environ.get("NETLOOM_COMMAND", "netloom"),
        "run",
        shutil.copy(sweep, work),
        "--out",
        str(work / "out"),
    ]
    subprocess.run(command, env=os.environ | {"PATH": path}, stdout=subprocess.DEVNULL, check=True)
    return netloom.open(work / "out")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a new folder, for the policy and the dataset")
    parser.add_argument("--sweep", type=Path, default=HERE / "routing.yaml")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.work.exists():
        parser.error(f"{options.work} exists. Name a new folder.")

    data = compare(options.sweep, train(options.sweep, options.rounds, options.seed), options.work)
    for split in [split for split in data.splits if split not in ("train", "validation")]:
        summary = data.table("router_summary", split=split)
        means = summary.group_by("router").aggregate([("loss_ratio", "mean"), ("mean_delay", "mean")])
        print(f"{split}, {summary.num_rows // means.num_rows} episodes")
        for row in means.sort_by("loss_ratio_mean").to_pylist():
            print(f"  {row['router']:18} loss {row['loss_ratio_mean']:6.2%}   delay {row['mean_delay_mean']:5.2f}")


if __name__ == "__main__":
    main()
