"""A built checkout of another commit, to hold this one against."""

from dataclasses import dataclass
from pathlib import Path

from harness.process import Command

LAUNCHER = "dist/bin/netloom"
JAR = "console/target/netloom-console.jar"


@dataclass(frozen=True)
class Checkout:
    """Nothing is built or written in it."""

    root: Path

    def __post_init__(self) -> None:
        if not (self.root / LAUNCHER).is_file():
            raise ValueError(f"{self.root} is not a checkout of netloom: it has no {LAUNCHER}")
        if not (self.root / JAR).is_file():
            raise ValueError(f"{self.root} is not built. Run ./mvnw package -Dquick -DskipTests there")

    def netloom(self, *arguments: str | Path | int) -> Command:
        """Its command, with its own JVM options. Its ./netloom would build first if it took the sources for newer."""
        return ["env", f"NETLOOM_JAR={self.root / JAR}", self.root / LAUNCHER, *arguments]

    def warmed_up(self) -> bool:
        """Whether netloom-warm-up has saved its classes, which makes it start sooner."""
        return (self.root / f"{JAR}.jsa").exists()
