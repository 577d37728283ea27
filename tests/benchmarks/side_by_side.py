#!/usr/bin/env python3
"""Runs Trainyard and its peers in turns on the same data, and writes the table and the plot of docs/benchmarks.md.

Results are kept after each round of a contest, so a long series can be cut short, or run a few contests at a time.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

from contests import CONTESTS, Contest, Entrant, Lacking, Setup
from costs import Figures, apart, gpu_peak, run_for_report
from figures import draw_plot, table_of, with_block

ROOT = Path(__file__).resolve().parents[2]


def output_of(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()


def machine_of(setup: Setup) -> str:
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = f"{len(os.sched_getaffinity(0))} cores" + (f" of {processor[1]}" if processor else "")
    if not setup.on_gpu:
        return cores
    card = output_of("nvidia-smi", "--id=0", "--query-gpu=name,driver_version", "--format=csv,noheader")
    return f"{card.replace(', ', ', driver ')}, and {cores}"


def run_once(contest: Contest, entrant: Entrant, repeat: int, setup: Setup) -> Figures:
    with tempfile.TemporaryDirectory(dir=setup.scratch) as name:
        export = Path(name, "result.npy")
        # Or this run would wait for the disk to take what the one before has left.
        os.sync()
        with gpu_peak(setup.on_gpu) as peak:
            cost, report = run_for_report(entrant.command(export, repeat + 1))
        figures = cost | peak | ({"train_s": report["train_seconds"]} if contest.times_training else {})
        if "samples" in report:
            figures["samples"] = report["samples"]
        if contest.quality:
            scored = apart(contest.score, export) if contest.score else report["metrics"]
            figures["quality"] = scored[contest.quality.key]
        return figures


def run_contest(contest: Contest, setup: Setup, repeats: int, peer_repeats: int) -> Iterator[dict[str, Any]]:
    """Gives the results so far after each round."""
    versions = [output_of(setup.program, "--version"), *(f"{p} {metadata.version(p)}" for p in contest.packages)]
    runs: dict[str, list[Figures]] = {entrant.name: [] for entrant in contest.entrants}
    turns = [repeats, *(1 if peer.once else peer_repeats for peer in contest.entrants[1:])]
    for repeat in range(repeats):
        for entrant, most in zip(contest.entrants, turns, strict=True):
            if repeat < most:
                runs[entrant.name].append(run_once(contest, entrant, repeat, setup))
                print(contest.title, entrant.name, runs[entrant.name][-1], sep=" | ", file=sys.stderr, flush=True)
        yield {
            "title": contest.title,
            "unit": contest.unit,
            "quality": contest.quality and {"name": contest.quality.name, "tolerance": contest.quality.tolerance},
            "published": contest.published,
            "machine": machine_of(setup),
            "versions": versions,
            "runs": runs,
        }


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--data", type=Path, default=Path(), help="holds the folders that docs/benchmarks.md lists")
    parser.add_argument("--contests", nargs="*", choices=list(CONTESTS), default=list(CONTESTS))
    parser.add_argument("--repeats", type=int, default=3, help="with seeds 1, 2, ...")
    parser.add_argument("--peer-repeats", type=int, default=sys.maxsize, help="if fewer than --repeats")
    parser.add_argument("--program", default=str(ROOT / "build/release/bin/trainyard-cli"))
    parser.add_argument(
        "--graphvite",
        metavar="COMMAND",
        help='trains DeepWalk on {edges} for {epochs}, writes {export} and its .names.txt, prints {"train_seconds": N}',
    )
    parser.add_argument("--keep", type=Path, default=ROOT / "build/benchmarks", help="for results and generated data")
    parser.add_argument("--publish", action="store_true", help="put the kept results into docs/benchmarks.md")
    given = parser.parse_args()
    if min(given.repeats, given.peer_repeats) < 1:
        parser.error("each program must run at least once")
    return given


def main() -> None:
    given = parse_arguments()
    given.keep.mkdir(parents=True, exist_ok=True)
    setup = Setup(given.program, given.device, given.data.resolve(), given.keep.resolve(), given.graphvite)
    kind = "gpu" if setup.on_gpu else "cpu"
    files = {key: given.keep / f"{kind}-{key}.json" for key in CONTESTS}
    for key in given.contests:
        try:
            for result in run_contest(CONTESTS[key](setup), setup, given.repeats, given.peer_repeats):
                files[key].write_text(json.dumps(result, indent=1))
        except (Lacking, metadata.PackageNotFoundError) as lack:
            print(f"Skipped {key}: {lack}", file=sys.stderr)
    results = [json.loads(file.read_text()) for file in files.values() if file.exists()]
    if not results:
        sys.exit("There are no results.")
    table = table_of(results)
    print(table)
    if given.publish:
        page = ROOT / "docs/benchmarks.md"
        plot = page.with_name(f"benchmarks-{kind}.png")
        block = f"![How many times as fast Trainyard is as each peer]({plot.name})\n\n{table}"
        text = with_block(page.read_text(encoding="utf-8"), kind, block)
        draw_plot(results, plot)
        page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
