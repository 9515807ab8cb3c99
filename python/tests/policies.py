"""Policies for the tests, and sweeps that have them as routers. As a program, it serves the class that it is given."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import netloom
import numpy as np

EDGES = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (0, 5), (0, 3), (1, 4), (2, 5)]


def weight(source, target):
    """It differs by direction, and makes ties."""
    return 1 + (3 * source + target) % 4


class Fixed(netloom.Policy):
    def act(self, network, observation):
        return weight(network.link_source, network.link_target)


class Reactive(netloom.Policy):
    """Remembers, draws from the episode's seed, and answers in all three ways."""

    def begin(self, network):
        self.random = np.random.default_rng(network.seed)
        self.busy = np.zeros(network.links)

    def act(self, network, observation):
        self.busy = 0.5 * self.busy + observation["utilisation"]
        turn = self.random.integers(4)
        if turn == 0:
            return self.random.random((network.links, network.nodes)) - self.busy[:, None]
        return None if turn == 1 else 1 + 10 * self.busy


class Chatty(Fixed):
    def __init__(self):
        print("loading", flush=True)
        print("still in a buffer")

    def act(self, network, observation):
        print("thinking " * 10_000)
        os.write(1, b"as a native library would\n")
        assert sys.stdin.read() == ""
        return super().act(network, observation)


class LateRandom(Fixed):
    """Random only after the decisions that are asked twice."""

    def act(self, network, observation):
        if observation["step"] < 16 * network.every:
            return None
        return 1 + np.random.default_rng().random(network.links)


class Faulty(Fixed):
    """Has a child process, notes both ids, and goes wrong at a step."""

    at = 10

    def __init__(self):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        with open(".pids", "a") as pids:
            print(os.getpid(), child.pid, file=pids)

    def act(self, network, observation):
        if observation["step"] == self.at:
            print("last words", file=sys.stderr)
            return self.fault(network)
        return super().act(network, observation)


class Raises(Faulty):
    def fault(self, network):
        raise ValueError("no luck")


class RaisesLate(Raises):
    at = 100


class Dies(Faulty):
    def fault(self, network):
        os.abort()


class StartsAChildAndHangs(Fixed):
    def act(self, network, observation):
        Faulty()
        Path(".hanging").touch()
        time.sleep(600)


class NotANumber(Faulty):
    def fault(self, network):
        return np.full(network.links, np.nan)


class Random(Faulty):
    def fault(self, network):
        return [1 + random.random() for _ in range(network.links)]


class Unforgetting(Faulty):
    asked = 0

    def fault(self, network):
        self.asked += 1
        return np.full(network.links, self.asked)


class Unseeded(Faulty):
    drawn = 1 + random.random()

    def fault(self, network):
        return np.full(network.links, self.drawn)


def install(folder, name, **settings):
    """A policy's folder, in which this file serves one of its classes."""
    policy = folder / name
    policy.mkdir()
    shutil.copy(__file__, policy)
    command = ["env", f"PYTHONPATH={Path(netloom.__file__).parents[1]}", sys.executable, "policies.py", name]
    (policy / "policy.yaml").write_text(json.dumps({"command": command} | settings))
    return policy


def write_sweep(folder, routers, **keys):
    """Three episodes on six nodes, with a cut and a brownout. `routers` maps each to its definition."""
    (folder / "links.csv").write_text("source,target\n" + "".join(f"{u},{v}\n" for u, v in EDGES))
    both_ways = EDGES + [edge[::-1] for edge in EDGES]
    (folder / "weights.csv").write_text(
        "source,target,weight\n" + "".join(f"{u},{v},{weight(u, v)}\n" for u, v in both_ways)
    )
    events = [
        {"kind": "link_failure", "link": "busiest", "start": 33, "end": 71},
        {"kind": "link_degradation", "link": "used", "factor": 0.25, "start": 50, "lasts": 40},
    ]
    sweep = {
        "steps": 123,
        "warmup_steps": 12,
        "replicates": 3,
        "episodes_per_shard": 2,
        "splits": {"train": 1, "validation": 0, "test": 0},
        "routers": list(routers),
        "design": {"topology": "ring", "load_level": "heavy", "dynamics_level": "rough"},
        "telemetry": {"tracked_flows": "all", "paths": True},
        "levels": {
            "topology": {"ring": {"file": "links.csv"}},
            "dynamics_level": {"rough": {"events": events}},
            "router": routers,
        },
    }
    (folder / "sweep.yaml").write_text(json.dumps(sweep | keys))
    return folder / "sweep.yaml"


if __name__ == "__main__":
    globals()[sys.argv[1]]().serve()
