#!/usr/bin/env python3
"""Runs Trainyard and its peers in turns on the same data, and writes the table and the plot of docs/benchmarks.md.

The results go to a JSON file after each round, so a series can be cut short, or run a few contests at a time on several
machines. Publishing adds such files to the results that are kept beside the page, and makes the table from those.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from contests import CONTESTS
from costs import Figures, apart, gpu_peak, run_for_report
from entrants import Contest, Entrant, Lacking, Setup
from figures import FEWEST_RUNS, Result, draw_plot, fault_of, table_of, with_block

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
            if entrant.then:
                more = run_for_report(entrant.then(export))[0]
                cost = {
                    "whole_s": cost["whole_s"] + more["whole_s"],
                    "host_gib": max(cost["host_gib"], more["host_gib"]),
                }
        figures = cost | peak | ({"train_s": report["train_seconds"]} if contest.times_training else {})
        if "samples" in report:
            figures["samples"] = report["samples"]
        if contest.quality:
            scored = apart(contest.score, export) if contest.score else report["metrics"]
            figures["quality"] = scored[contest.quality.key]
        return figures


def run_contest(contest: Contest, setup: Setup, repeats: int) -> Iterator[Result]:
    """Gives the results so far after each round."""
    versions = [output_of(setup.program, "--version"), *(f"{p} {metadata.version(p)}" for p in contest.packages)]
    runs: dict[str, list[Figures]] = {entrant.name: [] for entrant in contest.entrants}
    for repeat in range(repeats):
        for entrant in contest.entrants:
            if repeat == 0 or not entrant.once:
                runs[entrant.name].append(run_once(contest, entrant, repeat, setup))
                print(contest.title, entrant.name, runs[entrant.name][-1], sep=" | ", file=sys.stderr, flush=True)
        yield {
            "title": contest.title,
            "unit": contest.unit,
            "quality": contest.quality and {"name": contest.quality.name, "tolerance": contest.quality.tolerance},
            "published": contest.published,
            "kind": "gpu" if setup.on_gpu else "cpu",
            "trial": setup.trial,
            "machine": machine_of(setup),
            "versions": versions,
            "once": [entrant.name for entrant in contest.entrants if entrant.once],
            "runs": runs,
        }


def read_results(file: Path) -> dict[str, Result]:
    results: dict[str, Result] = json.loads(file.read_text()) if file.exists() else {}
    return results


def write_results(results: dict[str, Result], file: Path) -> None:
    draft = file.with_suffix(".draft")
    draft.write_text(json.dumps(results, indent=1) + "\n")
    draft.replace(file)


def in_order(results: dict[str, Result]) -> dict[str, Result]:
    return {key: results[key] for key in CONTESTS if key in results}


def run_series(keys: list[str], setup: Setup, repeats: int, file: Path) -> bool:
    """Adds to the file's results. Returns whether no contest failed."""
    results, sound = read_results(file), True
    for key in keys:
        start = time.perf_counter()
        try:
            for result in run_contest(CONTESTS[key](setup), setup, repeats):
                results[key] = result
                write_results(results, file)
            print(f"{key} took {time.perf_counter() - start:.0f} s", file=sys.stderr, flush=True)
        except (Lacking, metadata.PackageNotFoundError) as lack:
            print(f"Skipped {key}: {lack}", file=sys.stderr)
        except SystemExit as failure:
            print(f"{key}: {failure}", file=sys.stderr)
            sound = False
    if not results:
        sys.exit("There are no results.")
    print(table_of(list(in_order(results).values())))
    return sound


def publish(files: list[Path]) -> None:
    """Of several results of one contest, the last counts."""
    new: dict[str, dict[str, Result]] = {}
    for file in files:
        for key, result in json.loads(file.read_text()).items():
            new.setdefault(result["kind"], {})[key] = result
    if faults := [f"{key}: {fault}" for some in new.values() for key, one in some.items() if (fault := fault_of(one))]:
        sys.exit("Nothing was published. Run these again, or take them out of their files.\n" + "\n".join(faults))
    page = ROOT / "docs/benchmarks.md"
    for kind, added in new.items():
        kept, plot = (ROOT / f"tests/benchmarks/results-{kind}.json", page.with_name(f"benchmarks-{kind}.png"))
        results = in_order(read_results(kept) | added)
        block = (
            f"![How many times as fast Trainyard is as each peer]({plot.name})\n\n{table_of(list(results.values()))}"
        )
        text = with_block(page.read_text(encoding="utf-8"), kind, block)
        draw_plot(list(results.values()), plot)
        write_results(results, kept)
        page.write_text(text, encoding="utf-8")
        print(f"The {kind} table lacks: {', '.join(key for key in CONTESTS if key not in results) or 'nothing'}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--data", type=Path, default=Path(), help="holds the folders that docs/benchmarks.md lists")
    parser.add_argument("--contests", nargs="+", choices=list(CONTESTS), default=list(CONTESTS))
    parser.add_argument("--repeats", type=int, default=FEWEST_RUNS, help="with seeds 1, 2, ...")
    parser.add_argument("--trial", action="store_true", help="shrink the jobs, to see that they run")
    parser.add_argument("--program", default=str(ROOT / "build/release/bin/trainyard-cli"))
    parser.add_argument(
        "--graphvite",
        metavar="COMMAND",
        help='trains DeepWalk on {edges} for {epochs}, writes {export} and its .names.txt, prints {"train_seconds": N}',
    )
    parser.add_argument("--keep", type=Path, default=ROOT / "build/benchmarks", help="a folder for generated data")
    parser.add_argument("--to", type=Path, metavar="FILE", help="for the results; otherwise a file in that folder")
    parser.add_argument(
        "--publish",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="put the results into docs/benchmarks.md; with files, run nothing and publish theirs",
    )
    given = parser.parse_args()
    if given.repeats < 1:
        parser.error("each program must run at least once")
    return given


def main() -> None:
    given = parse_arguments()
    if given.publish:
        return publish(given.publish)
    given.keep.mkdir(parents=True, exist_ok=True)
    # Where packages were installed without bytecode, a peer would otherwise compile PyTorch's sources in each run.
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(given.keep.resolve() / "bytecode"))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    setup = Setup(given.program, given.device, given.data.resolve(), given.keep.resolve(), given.graphvite, given.trial)
    file = given.to or given.keep / f"{'trial-' * given.trial}{'gpu' if setup.on_gpu else 'cpu'}.json"
    if not run_series(given.contests, setup, given.repeats, file):
        sys.exit("A contest failed.")
    if given.publish is not None:
        publish([file])


if __name__ == "__main__":
    main()
