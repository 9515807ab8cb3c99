"""Runs comparisons. Exits with 1 if one failed or, at full size, missed a target."""

import argparse
import importlib
import multiprocessing
import os
import platform
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

from harness import Bench, Checkout, Comparison, Figures, Skip, WrongOutput
from harness.summary import met, summarise
from harness.workspace import Wishes


def main() -> int:
    names = sorted(file.stem for file in (Bench.root / "bench/comparisons").glob("[!_]*.py"))
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(names)}")
    parser.add_argument("--repeats", type=int, default=3, help="rounds of each comparison (default: 3)")
    parser.add_argument("--small", action="store_true", help="a small workload, only to see that everything runs")
    parser.add_argument(
        "--against",
        type=built_checkout,
        metavar="CHECKOUT",
        help="a built checkout of another commit, as one more side of the comparisons that take it",
    )
    parser.add_argument("--samples", type=Path, metavar="FOLDER", help="scenarios with OMNeT++'s results, for omnet")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in names]:
        parser.error(f"no comparison is named {unknown[0]}. There are: {', '.join(names)}")
    if options.repeats < 1:
        parser.error(f"--repeats must be 1 or more, not {options.repeats}")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    if options.against:
        print(f"The other checkout is {options.against.root}")
        if options.against.warmed_up() != Path(f"{Bench.jar}.jsa").exists():
            print("Only one of the two has had netloom-warm-up, which makes it start sooner.")
    wishes = Wishes(options.small, options.against, options.samples and options.samples.resolve())
    passed = [run_apart(name, options.repeats, wishes) for name in options.names or names]
    return 0 if all(passed) else 1


def built_checkout(folder: str) -> Checkout:
    try:
        return Checkout(Path(folder).resolve())
    except ValueError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from problem


def run_apart(name: str, repeats: int, wishes: Wishes) -> bool:
    """A child's peak memory starts at its parent's, so no comparison may inherit what an earlier one allocated."""
    sys.stdout.flush()
    process = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(0 if run(name, repeats, wishes) else 1), daemon=True
    )
    process.start()
    process.join()
    return process.exitcode == 0


def run(name: str, repeats: int, wishes: Wishes) -> bool:
    try:
        with ExitStack() as cleanup:
            bench = Bench(cleanup, wishes)
            comparison: Comparison = importlib.import_module(f"comparisons.{name}").compare(bench)
            print(f"\n{name}: {comparison.workload}", flush=True)
            rounds = take_turns(comparison, repeats)
    except (Skip, ModuleNotFoundError) as reason:
        print(f"\n{name}: skipped. {reason}", flush=True)
        return True
    except WrongOutput as problem:
        print(f"\n{name}: FAILED. {problem}", flush=True)
        return False
    print(summarise(comparison, rounds), flush=True)
    return wishes.small or all(met(target, rounds) for target in comparison.targets)


def take_turns(comparison: Comparison, repeats: int) -> dict[str, list[Figures]]:
    rounds: dict[str, list[Figures]] = {side: [] for side in comparison.sides}
    for number in range(1, repeats + 1):
        for side, measure in comparison.sides.items():
            print(f"  round {number} of {repeats}: {side}", file=sys.stderr, flush=True)
            rounds[side].append(measure())
    return rounds


if __name__ == "__main__":
    sys.exit(main())
