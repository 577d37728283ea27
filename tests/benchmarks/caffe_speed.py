#!/usr/bin/env python3
"""Times `caffe train` and `trainyard-cli train` on one solver, on the CPU. Run it where the solver's paths start."""

import argparse
import json
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def timed(command: list[str]) -> tuple[float, subprocess.CompletedProcess[str]]:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return time.perf_counter() - start, done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solver", type=Path)
    parser.add_argument("--caffe", default="caffe")
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    text = re.sub(r"(?m)^(max_iter|solver_mode|snapshot_prefix):.*", "", arguments.solver.read_text())
    results: dict[str, list[tuple[float, float]]] = {"Caffe": [], "Trainyard": []}
    for _ in range(arguments.repeats):
        with tempfile.TemporaryDirectory() as folder:
            solver = Path(folder) / "solver.prototxt"
            solver.write_text(f'{text}\nmax_iter: {arguments.steps}\nsolver_mode: CPU\nsnapshot_prefix: "{folder}/x"\n')
            seconds, done = timed([arguments.caffe, "train", "--solver", str(solver)])
            results["Caffe"].append((seconds, float(re.findall(r"accuracy = (\S+)", done.stderr)[-1])))
            seconds, done = timed([arguments.program, "--json", "--workspace", folder, "train", str(solver)])
            results["Trainyard"].append((seconds, json.loads(done.stdout)["metrics"]["accuracy"]))
    for name, runs in results.items():
        times = [seconds for seconds, _ in runs]
        print(
            f"{name} | whole {statistics.median(times):.1f} s ({min(times):.1f} to {max(times):.1f}) | "
            f"accuracy {statistics.median(accuracy for _, accuracy in runs):.3f}"
        )


if __name__ == "__main__":
    main()
