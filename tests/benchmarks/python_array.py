"""Times DeepWalk with its defaults from an array in Python, beside the command line on a file of the same edges.

Each trial is a new Python with a new workspace, so `train` includes the start of the program and of CUDA.

Usage: python_array.py EDGES [--devices 0] [--trials 7]

The package must be importable, and find its program as docs/python.md says.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np


def trial(array, workspace, devices):
    edges = np.load(array)
    marks = [time.perf_counter()]
    import trainyard

    marks.append(time.perf_counter())
    run = trainyard.train("deepwalk", edges, devices=devices, workspace=workspace)
    marks.append(time.perf_counter())
    names, vectors = run.embedding()
    marks.append(time.perf_counter())
    trainyard.train("deepwalk", edges[::-1], devices=devices, workspace=workspace)
    marks.append(time.perf_counter())
    assert len(names) == len(vectors) == len(np.unique(edges))
    parts = ("import trainyard", "train", "embedding", "train again, on new data")
    seconds = dict(zip(parts, np.diff(marks).tolist(), strict=True))
    print(json.dumps({"seconds": seconds, "devices": run.devices, "verdict": run.verdict}))


def main():
    from trainyard._program import find_program

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edges", type=Path, help="two numbers a line, perhaps gzipped")
    parser.add_argument("--devices", default="auto")
    parser.add_argument("--trials", type=int, default=7)
    given = parser.parse_args()
    edges = np.loadtxt(given.edges, dtype=np.int64)
    trials = []
    with tempfile.TemporaryDirectory() as folder:
        np.save(f"{folder}/edges.npy", edges)
        np.savetxt(f"{folder}/edges.txt", edges, fmt="%d")
        for at in range(given.trials):
            command = [
                sys.executable,
                __file__,
                "--trial",
                f"{folder}/edges.npy",
                f"{folder}/python{at}",
                given.devices,
            ]
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode != 0:
                sys.exit(done.stderr)
            result = json.loads(done.stdout)
            options = ["--workspace", f"{folder}/cli{at}", "--devices", given.devices]
            start = time.perf_counter()
            command = [find_program(), "train", "deepwalk", f"{folder}/edges.txt", *options]
            subprocess.run(command, check=True, capture_output=True)
            trials.append(result["seconds"] | {"trainyard-cli train, from text": time.perf_counter() - start})
    print(f"{len(edges):,} edges on {', '.join(result['devices'])}. {result['verdict']}")
    for part in trials[0]:
        seconds = [one[part] for one in trials]
        print(f"{part:32} {statistics.median(seconds):6.3f} s   ({min(seconds):.3f} to {max(seconds):.3f})")


if __name__ == "__main__":
    trial(*sys.argv[2:]) if sys.argv[1:2] == ["--trial"] else main()
