"""How long the commands take when they have almost nothing to do, as installed and after netloom-warm-up."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import WALL, Bench, Comparison, Figures, Limit, check

SECONDS = {"--help": 1, "plan": 1, "info": 1, "run": 10}


def compare(bench: Bench) -> Comparison:
    tiny = bench.folder() / "tiny.yaml"
    tiny.write_text("steps: 50\nreplicates: 3\ndesign: {topology: grid, size: 16}\n", "utf-8")
    dataset = bench.folder() / "out"
    bench.run(bench.netloom("run", tiny, "--out", dataset))

    def install() -> dict[str, str]:
        """A copy, so that it makes no difference whether the checkout has had a warm-up."""
        folder = bench.folder()
        shutil.copytree(bench.jar.parent / "lib", folder / "lib")
        return {"NETLOOM_JAR": str(shutil.copy(bench.jar, folder))}

    def answer(env: dict[str, str], expected: str, *arguments: str | Path) -> Figures:
        usage = bench.run([bench.root / "dist/bin/netloom", *arguments], env)
        check(expected in usage.stdout, f"{arguments[0]} did not print {expected!r}")
        return usage.figures()

    cold, warm = install(), install()
    bench.run([bench.root / "dist/bin/netloom-warm-up"], warm)
    sides: dict[str, Callable[[], Figures]] = {}
    for state, env in (("", cold), (" (warm)", warm)):
        sides["--help" + state] = partial(answer, env, "Usage", "--help")
        sides["plan" + state] = partial(answer, env, "288", "plan", bench.sweep())
        sides["info" + state] = partial(answer, env, "shortest_path", "info", dataset)
        sides["run" + state] = partial(answer, env, "shortest_path", "run", tiny)
    return Comparison(
        "plan of bench.yaml; run and info of 3 episodes of 50 steps on 16 nodes",
        sides,
        [Limit(WALL, side, at_most=SECONDS[side.split()[0]]) for side in sides],
    )
