"""`env_steps.py SWEEP ANSWER` steps through every episode twice, and prints what the second pass took."""

import json
import sys
import time
from collections.abc import Callable

import netloom
import numpy as np
from numpy.typing import NDArray

RANDOM = np.random.default_rng(0)
Answer = Callable[[netloom.Network], NDArray[np.float64] | None]
ANSWERS: dict[str, Answer] = {
    "no answer": lambda network: None,
    "same weights": lambda network: network.latency,
    "new weights": lambda network: network.latency * RANDOM.uniform(1, 2, network.links),
}


def play(env: netloom.Env, answer: Answer) -> dict[str, float]:
    counts = {"steps": 0.0, "offered": 0.0}
    began = time.perf_counter()
    for episode_id in env.episodes:
        env.reset(options={"episode_id": episode_id})
        truncated = False
        while not truncated:
            _, _, _, truncated, info = env.step(answer(env.network))
        counts["steps"] += env.network.steps
        counts["offered"] += info["summary"]["offered"]
    return counts | {"wall": time.perf_counter() - began}


with netloom.Env(sys.argv[1], every=10) as environment:
    play(environment, ANSWERS[sys.argv[2]])
    print(json.dumps(play(environment, ANSWERS[sys.argv[2]])))
