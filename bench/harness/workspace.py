"""What a comparison is given: scratch space, sweeps, and ways to start programs."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from harness.checkout import JAR, Checkout
from harness.comparison import Skip, check
from harness.process import Child, Command, Usage

T = TypeVar("T")


@dataclass(frozen=True)
class Wishes:
    """What the command line tells every comparison."""

    small: bool
    against: Checkout | None
    samples: Path | None


class Bench:
    """Everything that it makes or starts is gone when the comparison ends."""

    root = Path(__file__).resolve().parents[2]
    jar = root / JAR

    def __init__(self, cleanup: ExitStack, wishes: Wishes) -> None:
        self.small = wishes.small
        self.against = wishes.against
        self.samples = wishes.samples
        self._launched = False
        self._cleanup = cleanup
        self._scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="netloom-bench-")))

    def size(self, full: T, small: T) -> T:
        return small if self.small else full

    def folder(self) -> Path:
        """A new, empty folder."""
        return Path(tempfile.mkdtemp(dir=self._scratch))

    def sweep(self, **changes: object) -> Path:
        """A slice of sweeps/bench.yaml, such as sweep(replicates=1, size=[32]). New keys go to the top level."""
        return self._changed("bench.yaml", changes)

    def packet_sweep(self, **changes: object) -> Path:
        """The same of sweeps/packets.yaml."""
        return self._changed("packets.yaml", changes)

    def tcp_sweep(self, name: str, **changes: object) -> Path:
        """The same of a sweep in sweeps/tcp, beside the files that it names."""
        path = self._changed(f"tcp/{name}.yaml", changes)
        for table in (self.root / "bench/sweeps/tcp").glob("*.csv"):
            shutil.copy(table, path.parent)
        return path

    def _changed(self, name: str, changes: Mapping[str, object]) -> Path:
        text = (self.root / "bench/sweeps" / name).read_text("utf-8")
        for key, value in changes.items():
            text, found = re.subn(rf"(?m)^( *{key}): .*$", rf"\1: {value}", text)
            text += "" if found else f"{key}: {value}\n"
        path = self.folder() / "sweep.yaml"
        path.write_text(text, "utf-8")
        return path

    def start(self, command: Command, env: Mapping[str, str] | None = None) -> Child:
        child = Child(command, self.folder(), env or {})
        self._cleanup.callback(child.stop)
        return child

    def run(self, command: Command, env: Mapping[str, str] | None = None) -> Usage:
        return self.start(command, env).wait()

    def netloom(self, *arguments: str | Path | int) -> Command:
        """The command as users start it. The launcher may build first, so it has had one untimed start."""
        if not self._launched:
            self.run([self.root / "netloom", "--version"])
            self._launched = True
        return [self.root / "netloom", *arguments]

    def driver(self, *sources: str, classpath: Sequence[Path] = (), options: Sequence[str] = ()) -> Command:
        """Compiles files of bench/drivers against netloom's jars. Gives the command that runs the first one."""
        check(self.jar.exists(), f"{self.jar} is missing. Build it with ./mvnw package -Dquick -DskipTests")
        classes = self.folder()
        path = os.pathsep.join(map(str, [classes, *classpath, self.jar, self.jar.parent / "lib/*"]))
        files = [self.root / "bench/drivers" / source for source in sources]
        self.run([self.jdk("javac"), "-proc:none", "-encoding", "UTF-8", "-cp", path, "-d", classes, *files])
        package = re.search(r"(?m)^package ([\w.]+);", files[0].read_text("utf-8"))
        return [self.jdk("java"), *options, "-cp", path, f"{package[1]}.{files[0].stem}" if package else files[0].stem]

    def jdk(self, program: str) -> Path:
        home = os.environ.get("JAVA_HOME")
        return Path(home, "bin", program) if home else self.require(program, "Install a JDK.")

    def require(self, program: str, remedy: str) -> Path:
        found = shutil.which(program)
        if found is None:
            raise Skip(f"{program} is not on the PATH. {remedy}")
        return Path(found)
