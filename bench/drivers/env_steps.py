"""`env_steps.py SWEEP keep|weights` steps through every episode twice, and prints what the second pass took."""

import json
import sys
import time

import netloom


def play(env: netloom.Env, sends_weights: bool) -> dict[str, float]:
    counts = {"steps": 0.0, "offered": 0.0}
    began = time.perf_counter()
    for episode_id in env.episodes:
        env.reset(options={"episode_id": episode_id})
        action = env.network.latency if sends_weights else None
        truncated = False
        while not truncated:
            _, _, _, truncated, info = env.step(action)
        counts["steps"] += env.network.steps
        counts["offered"] += info["summary"]["offered"]
    return counts | {"wall": time.perf_counter() - began}


with netloom.Env(sys.argv[1], every=10) as environment:
    play(environment, sys.argv[2] == "weights")
    print(json.dumps(play(environment, sys.argv[2] == "weights")))
