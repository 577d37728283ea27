#!/usr/bin/env python3
"""How fast generated edge lists are parsed and imported: by their length, their kind of names, and the cores."""

import argparse
import os
import tempfile
from pathlib import Path
from statistics import median

from costs import apart, run_for_report

EDGES_A_NODE = 5
ROWS = {"numbers": "{} {}\n", "words": "user_{:x},user_{:x}\n", "weighted": "{}\t{}\t{:.3f}\n"}


def write_edges(file: Path, row: str, edges: int) -> None:
    """In no order, with hubs, and with ids that say nothing of a node."""
    import numpy as np

    random = np.random.default_rng(0)
    ids = random.permutation(edges // EDGES_A_NODE)
    with file.open("w") as text:
        for first in range(0, edges, 10**6):
            count = min(edges - first, 10**6)
            ends = ids[(len(ids) * random.random((2, count)) ** 2).astype(np.int64)]
            text.write("".join(map(row.format, *ends.tolist(), (5 * random.random(count)).tolist())))


def measure(programs: Path, file: Path, cores: list[int], repeats: int) -> str:
    pinned = ["taskset", "--cpu-list", ",".join(map(str, cores))]
    parsing, imports = [], []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory(dir=file.parent) as workspace:
            os.sync()
            parsing.append(run_for_report([*pinned, str(programs / "parse_edges"), str(file)])[1]["seconds"])
            command = [str(programs / "trainyard-cli"), "--json", "--workspace", workspace, "data", "add", str(file)]
            imports.append(run_for_report([*pinned, *command])[0])
    speed = file.stat().st_size / 1e6 / median(parsing)
    seconds, memory = median(cost["whole_s"] for cost in imports), max(cost["host_gib"] for cost in imports)
    return f"{speed:.0f} MB/s | {seconds:.3g} s, {memory:.2f} GiB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, default=Path(__file__).resolve().parents[2] / "build/release/bin")
    parser.add_argument("--edges", type=int, nargs="+", default=[5_000_000, 50_000_000])
    parser.add_argument("--names", nargs="+", choices=list(ROWS), default=list(ROWS))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the generated files")
    given = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))
    counts = sorted({min(2**power, len(cores)) for power in range(len(cores).bit_length() + 1)})
    print("| list |", *(f"parsing on {count} | whole import on {count} |" for count in counts))
    with tempfile.TemporaryDirectory() as scratch:
        for names in given.names:
            for edges in given.edges:
                file = (given.keep or Path(scratch)) / f"{names}-{edges}.txt"
                if not file.exists():
                    apart(write_edges, file, ROWS[names], edges)
                cells = [measure(given.programs, file, cores[:count], given.repeats) for count in counts]
                print(
                    f"| {names}, {edges / 1e6:g}M edges, {file.stat().st_size / 1e6:.0f} MB |",
                    *(f"{cell} |" for cell in cells),
                    flush=True,
                )


if __name__ == "__main__":
    main()
