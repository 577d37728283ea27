"""Runs clang-tidy over every C++ source and the project headers it includes.

Most of clang-tidy's time goes to Qt's and protobuf's headers, so the sources of one area are checked as one
translation unit. A unit that passed is remembered by its preprocessed text, and is not checked again.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("app", "engine", "tests", "widgets")
# A source is in the first area that its path begins with. Private names must differ within an area.
AREAS = (
    "app/cli",
    "app/desktop",
    "engine/data/images",
    "engine/data/interactions",
    "engine/data",
    "engine/models/gnn",
    "engine/family/tables",
    "engine/models/network",
    "engine/models/recommender",
    "engine/models/text",
    "engine/nn",
    "engine/remote",
    "engine/service",
    "engine",
    "tests/benchmarks/explore_map.cpp",
    "tests/benchmarks/pan_map.cpp",
    "tests/benchmarks/parse_edges.cpp",
    "tests/benchmarks/remote_window.cpp",
    "tests/benchmarks/transformer_steps.cpp",
    "tests/benchmarks",
    "tests/widgets",
    "tests/engine/run",
    "tests/engine/data",
    "tests/engine/gnn",
    "tests/engine/images",
    "tests/engine/hub",
    "tests/engine/recommender",
    "tests",
    "widgets",
)
CLANG_TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "trainyard" / "clang-tidy"


@dataclass(frozen=True)
class Unit:
    area: str
    flags: tuple[str, ...]
    sources: tuple[Path, ...]


def parsing_flags(command: list[str]) -> list[str]:
    """Of a g++ command, the flags that say how to read the source, each as one word."""
    flags = [before + flag if before == "-isystem" else flag for before, flag in pairwise(["", *command])]
    return [flag for flag in flags if re.match(r"-(I|D|isystem.|std=|fPI)", flag)]


def area_of(source: Path) -> str:
    return next(area for area in AREAS if source.is_relative_to(ROOT / area))


def find_units(build: Path) -> list[Unit]:
    ours = {source for folder in FOLDERS for source in (ROOT / folder).rglob("*.cpp")}
    built: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        files = [Path(entry["file"])]
        if files[0].parent.name == "Unity":
            files = [Path(name) for name in re.findall(r'#include "(.+)"', files[0].read_text())]
        for source in ours.intersection(file.resolve() for file in files):
            built.setdefault(source, parsing_flags(shlex.split(entry["command"])))

    units = []
    for area in AREAS:
        sources = sorted(source for source in built if area_of(source) == area)
        flags = tuple(dict.fromkeys(flag for source in sources for flag in built[source]))
        # Highway includes such a file again for each instruction set.
        apart = [source for source in sources if b"hwy/foreach_target.h" in source.read_bytes()]
        units.append(Unit(area, flags, tuple(source for source in sources if source not in apart)))
        # A file that this build leaves out, such as the stand-in for a missing library, borrows its area's flags.
        for source in sorted(source for source in ours.difference(built) if area_of(source) == area):
            if any(other.parent == source.parent for other in sources):
                apart.append(source)
            else:
                print(f"Not checked, because its folder is not in this build: {source.relative_to(ROOT)}")
        units += [Unit(area, flags, (source,)) for source in apart]
    return [unit for unit in units if unit.sources]


def make(build: Path, targets: set[str]) -> None:
    if targets and subprocess.run(["ninja", "-C", build, "--quiet", *sorted(targets)], check=False).returncode:
        sys.exit("The generated headers could not be made, so nothing was checked.")


def check(unit: Unit, setup: bytes) -> str:
    """The findings, or "" if there are none. `setup` is whatever else the result depends on."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as main:
        # Every module's entry has the same name.
        text = "".join(
            f'#undef trainyard_module\n#define trainyard_module module_{number}\n#include "{source}"\n'
            for number, source in enumerate(unit.sources)
        )
        main.write(text)
        main.flush()
        preprocess = ["g++", *unit.flags, "-E", "-C", "-dD", "-dI", "-x", "c++", "-"]
        expanded = subprocess.run(preprocess, input=text.encode(), capture_output=True, check=False)
        stamp = PASSED / hashlib.sha256(setup + expanded.stdout.replace(bytes(ROOT), b"")).hexdigest()
        if expanded.returncode == 0 and stamp.exists():
            return ""
        # Every source is an included file here, so without this filter nothing would be reported.
        ours = f"--header-filter=^{re.escape(str(ROOT))}/({'|'.join(FOLDERS)})/"
        tidy = [CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", ours, main.name, "--", "-w"]
        result = subprocess.run([*tidy, *unit.flags], capture_output=True, text=True, check=False)

    findings = result.stdout + result.stderr if result.returncode else ""
    if result.returncode and not findings:
        findings = f"{CLANG_TIDY} ended with status {result.returncode} on {unit.area}\n"
    if not findings:
        PASSED.mkdir(parents=True, exist_ok=True)
        stamp.touch()
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("areas", nargs="*", help="those to check (default: all)")
    arguments = parser.parse_args()

    # This runs protoc, and also brings the list of compile commands up to date.
    make(arguments.build, {"trainyard_generated"})
    units = find_units(arguments.build)
    if unknown := set(arguments.areas).difference(AREAS):
        parser.error(f"no area is named {', '.join(sorted(unknown))}. There are: {', '.join(AREAS)}")
    units = [unit for unit in units if unit.area in (arguments.areas or AREAS)]
    units.sort(key=lambda unit: -len(unit.sources))
    make(arguments.build, set(re.findall(r"/([\w-]+_autogen)/", " ".join(" ".join(unit.flags) for unit in units))))

    setup = subprocess.check_output([CLANG_TIDY, "--version"]).splitlines()[0]
    setup += (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()
    failed = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in pool.map(lambda unit: check(unit, setup), units):
            print(findings, end="", flush=True)
            failed += bool(findings)
    print(f"Checked {sum(len(unit.sources) for unit in units)} files in {len(units)} units; {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
