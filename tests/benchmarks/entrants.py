"""What a contest of side_by_side.py is made of.

A command prints {"train_seconds": N}, with its "samples" if it counts them. Trainyard's starts from the source files
and an empty workspace.
"""

import shlex
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from costs import Figures, apart

HERE = Path(__file__).resolve().parent
Size = TypeVar("Size")


class Lacking(Exception):
    """Why a contest cannot be held."""


@dataclass(frozen=True)
class Entrant:
    name: str
    command: Callable[[Path, int], list[str]]
    """From the file to export to, which lies in an empty folder, and a seed."""
    once: bool = False
    """It takes too long to be run again."""
    then: Callable[[Path], list[str]] | None = None
    """A second command, which counts towards the whole time."""


@dataclass(frozen=True)
class Quality:
    key: str
    name: str
    tolerance: float
    """Two results are of equal quality if they differ by no more."""


@dataclass(frozen=True)
class Contest:
    title: str
    unit: str
    entrants: list[Entrant]
    """Trainyard is the first."""
    packages: Sequence[str] = ()
    quality: Quality | None = None
    score: Callable[[Path], Figures] | None = None
    """Of an export. Without it, the quality is among the "metrics" that the command prints."""
    published: str = ""
    times_training: bool = True
    """False if the programs do not mean the same work by it."""


@dataclass(frozen=True)
class Setup:
    program: str
    device: str
    data: Path
    scratch: Path
    graphvite: str | None = None
    trial: bool = False

    @property
    def on_gpu(self) -> bool:
        return self.device != "cpu"

    def size(self, on_gpu: Size, on_cpu: Size | None, in_trial: Size) -> Size:
        if self.trial:
            return in_trial
        if self.on_gpu:
            return on_gpu
        if on_cpu is None:
            raise Lacking("it needs a GPU")
        return on_cpu

    def program_for(self, export: Path) -> list[str]:
        return [self.program, "--json", "--workspace", str(export.parent / "workspace")]

    def find(self, pattern: str) -> Path:
        for found in sorted(self.data.glob(pattern)):
            return found
        raise Lacking(f"{self.data} has no {pattern}")

    def made(self, name: str, write: Callable[[Path], None]) -> Path:
        """Generated data, which is kept once it is whole."""
        path = self.scratch / name
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=self.scratch) as drafts:
                apart(write, Path(drafts, name))
                Path(drafts, name).rename(path)
        return path

    def trainyard(self, model: str, data: Path, *settings: str, suffix: str | None = ".npy") -> Entrant:
        """Each of the settings is KEY=VALUE, or a flag."""
        flags = [setting if setting.startswith("--") else f"--set={setting}" for setting in settings]

        def command(export: Path, seed: int) -> list[str]:
            start = [*self.program_for(export), "train", model, str(data)]
            exporting = ["--export", str(export.with_suffix(suffix))] if suffix else []
            return [*start, "--devices", self.device, f"--seed={seed}", *exporting, *flags]

        return Entrant("Trainyard", command)

    def graphvite_on(self, edges: Path, epochs: int) -> list[Entrant]:
        """GraphVite has no package for today's cards. Without a build of it, Trainyard runs alone."""
        words = shlex.split(self.graphvite or "")

        def command(export: Path, _seed: int) -> list[str]:
            return [word.format(edges=edges, export=export, epochs=epochs) for word in words]

        return [Entrant("GraphVite", command, once=True)] if words else []


def script(name: str, file: str, *arguments: object) -> Entrant:
    """Among the arguments, "{export}" and "{seed}" are filled in."""

    def command(export: Path, seed: int) -> list[str]:
        filled = {"{export}": str(export), "{seed}": str(seed)}
        return [sys.executable, str(HERE / file), *(filled.get(str(word), str(word)) for word in arguments)]

    return Entrant(name, command)
