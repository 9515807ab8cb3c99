"""Builds a program against Debian's ns-3."""

from pathlib import Path

from harness import Bench, Skip

LIBRARIES = ("core", "network", "internet", "point-to-point", "traffic-control")


def build_peer(bench: Bench, name: str) -> Path:
    remedy = "Install Debian's g++ and libns3-dev."
    compiler, program = bench.require("g++", remedy), bench.folder() / name
    if not Path("/usr/include/ns3/core-module.h").exists():
        raise Skip(f"ns-3's headers are missing. {remedy}")
    source = bench.root / f"bench/drivers/{name}.cc"
    bench.run([compiler, "-std=c++17", "-O3", source, "-o", program, *(f"-lns3-{library}" for library in LIBRARIES)])
    return program
