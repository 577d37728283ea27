"""Runs clang-tidy over every C++ source and the project headers it includes.

Most of clang-tidy's time goes to Qt's and protobuf's headers, so the sources of one CMake target are checked as one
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
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("app", "engine", "tests", "widgets")
CLANG_TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "trainyard" / "clang-tidy"


@dataclass(frozen=True)
class Unit:
    target: str
    flags: tuple[str, ...]
    sources: tuple[Path, ...]


def parsing_flags(command: list[str]) -> tuple[str, ...]:
    """Of a g++ command, the flags that say how to read the source."""
    pairs = zip(["", *command], command, strict=False)
    return tuple(flag for before, flag in pairs if before == "-isystem" or re.match(r"-(I|D|isystem|std=|fPI)", flag))


def find_units(build: Path) -> list[Unit]:
    ours = {source for folder in FOLDERS for source in (ROOT / folder).rglob("*.cpp")}
    groups: dict[tuple[str, tuple[str, ...], Path | None], list[Path]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        command = shlex.split(entry["command"])
        target = re.findall(r"CMakeFiles/([^/]+)\.dir/", command[command.index("-o") + 1])[-1]
        files = [Path(entry["file"])]
        if files[0].parent.name == "Unity":
            files = [Path(name) for name in re.findall(r'#include "(.+)"', files[0].read_text())]
        for source in ours.intersection(file.resolve() for file in files):
            # Highway includes such a file again for each instruction set.
            apart = source if b"hwy/foreach_target.h" in source.read_bytes() else None
            groups.setdefault((target, parsing_flags(command), apart), []).append(source)
    units = [Unit(target, flags, tuple(sorted(sources))) for (target, flags, _), sources in groups.items()]

    # A file that this build leaves out, such as the stand-in for a missing library, borrows a neighbour's flags.
    by_folder = {source.parent: unit for unit in units for source in unit.sources}
    for source in sorted(ours.difference(*(unit.sources for unit in units))):
        if source.parent in by_folder:
            units.append(replace(by_folder[source.parent], sources=(source,)))
        else:
            print(f"Not checked, because its folder is not in this build: {source.relative_to(ROOT)}")
    return units


def make(build: Path, targets: set[str]) -> None:
    if targets and subprocess.run(["ninja", "-C", build, "--quiet", *sorted(targets)], check=False).returncode:
        sys.exit("The generated headers could not be made, so nothing was checked.")


def check(unit: Unit, setup: bytes) -> str:
    """The findings, or "" if there are none. `setup` is whatever else the result depends on."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as main:
        text = "".join(f'#include "{source}"\n' for source in unit.sources)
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
    if "[clang-diagnostic-error]" in findings and len(unit.sources) > 1:
        # Two files may each have a private name that clashes once they are joined.
        half = len(unit.sources) // 2
        print(f"{unit.target}: {len(unit.sources)} files do not compile as one, so each half is checked", flush=True)
        findings = "".join(check(replace(unit, sources=s), setup) for s in (unit.sources[:half], unit.sources[half:]))
    elif result.returncode and not findings:
        findings = f"{CLANG_TIDY} ended with status {result.returncode} on {unit.target}\n"
    if not findings:
        PASSED.mkdir(parents=True, exist_ok=True)
        stamp.touch()
    return findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("targets", nargs="*", help="CMake targets to check (default: all)")
    arguments = parser.parse_args()

    # This runs protoc, and also brings the list of compile commands up to date.
    make(arguments.build, {"trainyard_generated"})
    units = find_units(arguments.build)
    known = {unit.target for unit in units}
    if unknown := set(arguments.targets) - known:
        parser.error(f"no target is named {', '.join(sorted(unknown))}. There are: {', '.join(sorted(known))}")
    units = [unit for unit in units if unit.target in (arguments.targets or known)]
    units.sort(key=lambda unit: -len(unit.sources))
    make(arguments.build, {f"{u.target}_autogen" for u in units if any(f"/{u.target}_autogen/" in f for f in u.flags)})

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
