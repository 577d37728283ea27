#!/usr/bin/env python3
"""Trains one graph with Trainyard and with peers, one after another, and prints time, memory and quality as a table.

Each run starts from the file, with an empty workspace, and ends with an exported .npy. Times are medians, and the
quality is that of the worst repeat.
"""

import argparse
import json
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from costs import Figures, gpu_peak, timed

Command = Callable[[Path, int], list[str]]


@dataclass
class Bench:
    edges: Path
    task: str
    answers: Path
    exports: Path | None
    watch_gpu: bool

    def trainyard(self, program: str, arguments: str) -> Command:
        model, *rest = shlex.split(arguments)
        return lambda export, repeat: [
            *(program, "--json", "--workspace", str(export.parent / "workspace"), "train", model, str(self.edges)),
            *("--seed", str(repeat + 1), "--export", str(export), *rest),
        ]

    def peer(self, line: str) -> Command:
        return lambda export, _: [word.format(edges=self.edges, export=export) for word in shlex.split(line)]

    def measure(self, name: str, command: Command, repeats: int) -> Figures:
        """Prints a row, and returns the quality."""
        costs, qualities = [], []
        for repeat in range(repeats):
            with tempfile.TemporaryDirectory() as folder:
                export = Path(folder, "vectors.npy")
                with gpu_peak(self.watch_gpu) as peak:
                    cost = timed(command(export, repeat))
                costs.append(cost | peak)
                qualities.append(self.score(export))
                self.keep(export, f"{name} {repeat}")
        cells = [f"{key} {statistics.median(cost[key] for cost in costs):.3f}" for key in costs[0]]
        worst = {key: min(quality[key] for quality in qualities) for key in qualities[0]}
        print(" | ".join([name, *cells, *(f"{key} {value:.4f}" for key, value in worst.items())]), flush=True)
        return worst

    def score(self, export: Path) -> Figures:
        # In a process of its own, since a child's peak memory starts at its parent's.
        scorer = Path(__file__).with_name("scoring.py")
        quality: Figures = json.loads(
            subprocess.check_output([sys.executable, scorer, self.task, export, self.answers])
        )
        return quality

    def keep(self, export: Path, name: str) -> None:
        if self.exports is not None:
            stem = "".join(letter if letter.isalnum() else "_" for letter in name)
            self.exports.mkdir(parents=True, exist_ok=True)
            for suffix in (".npy", ".names.txt"):
                shutil.move(export.with_suffix(suffix), self.exports / (stem + suffix))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edges", type=Path)
    quality = parser.add_mutually_exclusive_group(required=True)
    quality.add_argument("--labels", type=Path, help='"node label" lines: scores micro-F1 and macro-F1')
    quality.add_argument("--held-out", type=Path, help="edges that are not in the graph: scores link AUC")
    parser.add_argument("--run", action="append", default=[], metavar='"MODEL ARGUMENTS"', help="for `train`")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        nargs=2,
        metavar=("NAME", "COMMAND"),
        help='run once; it reads {edges}, writes {export} and its .names.txt, and prints {"train_seconds": N}',
    )
    parser.add_argument(
        "--reach",
        nargs=2,
        metavar=("AUC", '"MODEL ARGUMENTS"'),
        help="doubles the epochs from 50 until the link AUC is reached",
    )
    parser.add_argument("--repeats", type=int, default=3, help="of each Trainyard run, with seeds 1, 2, ...")
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--gpu", action="store_true", help="also sample the memory of GPU 0")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the exports")
    arguments = parser.parse_args()
    if arguments.reach and not arguments.held_out:
        parser.error("--reach needs --held-out")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    task, answers = ("nodes", arguments.labels) if arguments.labels else ("links", arguments.held_out)
    bench = Bench(arguments.edges, task, answers, arguments.keep, arguments.gpu)
    for run in arguments.run:
        bench.measure(run, bench.trainyard(arguments.program, run), arguments.repeats)
    for doubling in range(8 if arguments.reach else 0):
        run = f"{arguments.reach[1]} --set epochs={50 << doubling}"
        if bench.measure(run, bench.trainyard(arguments.program, run), 1)["link_auc"] >= float(arguments.reach[0]):
            break
    for name, line in arguments.peer:
        bench.measure(name, bench.peer(line), 1)


if __name__ == "__main__":
    main()
