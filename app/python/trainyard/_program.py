"""Finds trainyard-cli."""

import os
import shutil
import signal
import sys
from pathlib import Path

from trainyard.errors import Error

IN_WHEEL = Path(__file__).parent / "program/lib/trainyard/trainyard-cli"
DESCRIPTORS = "trainyard-services.binpb"


def find_program() -> Path:
    """Returns the one that TRAINYARD_CLI names, else the wheel's own, else the one on the PATH."""
    named = os.environ.get("TRAINYARD_CLI")
    found = shutil.which(named or (IN_WHEEL if IN_WHEEL.exists() else "trainyard-cli"))
    if found is None:
        raise Error(f"The program {named or 'trainyard-cli'} was not found. Install the wheel, or set TRAINYARD_CLI.")
    program = Path(found).resolve()
    if not program.with_name(DESCRIPTORS).exists():
        raise Error(f"{program} has no {DESCRIPTORS} beside it. Install the wheel, or set TRAINYARD_CLI to a build.")
    return program


def main() -> None:
    """Is the wheel's command trainyard-cli."""
    # Python ignores these two, and a program that it starts would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execv(IN_WHEEL, [str(IN_WHEEL), *sys.argv[1:]])
