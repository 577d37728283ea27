#!/usr/bin/env python3
"""Whether ranks and blocks keep the quality, and whether plans match the measured peaks: through trainyard-cli."""

import argparse
import json
import multiprocessing
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from costs import gpu_peak, timed

MIB = 2**20
# A device holds three of 2 x 6 blocks, or 2 x 11 of 2 x 44: a quarter of the tables.
LAYOUTS = (
    *("", "precision=fp16", "ranks_per_device=3", "ranks_per_device=6", "stage_tables=true blocks=44"),
    *("ranks_per_device=3 blocks=3", "blocks=6"),
)


def quality(trainyard: list[str], device: str, edges: Path, labels: Path, settings: list[str]) -> None:
    common = ["deepwalk", str(edges), "--devices", device, f"--set=label={labels}", *(f"--set={s}" for s in settings)]
    for layout in LAYOUTS:
        command = [*trainyard, "train", *common, *(f"--set={setting}" for setting in layout.split())]
        run = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        scores = f"{run['metrics']['micro_f1']:.3f} / {run['metrics']['macro_f1']:.3f}"
        print(
            f"| {layout or 'one rank'} | {scores} | {run['train_seconds']:.3g} s | {run['peak_bytes'] / MIB:.1f} MiB |",
            flush=True,
        )


def write_inputs(folder: Path) -> None:
    random = np.random.default_rng(1)
    for name, nodes in (("small.txt", 20_000), ("large.txt", 500_000)):
        pairs = np.column_stack([random.integers(nodes, size=4 * nodes), np.arange(4 * nodes) % nodes])
        np.savetxt(folder / name, pairs, fmt="%d")
    for name, count, side in (("tiny", 20_000, 32), ("photos", 400, 224)):
        pixels = random.integers(256, size=(count, side, side, 3), dtype=np.uint8)
        np.savez(folder / f"{name}.npz", x=pixels, y=np.arange(count) % 10)
    triples = random.integers((20_000, 50, 20_000), size=(100_000, 3))
    np.savetxt(folder / "triples.txt", triples, fmt="e%d\tr%d\te%d")
    np.save(folder / "points.npy", random.normal(size=(30_000, 200)).astype(np.float32))
    table = np.column_stack([random.normal(size=(100_000, 30)), np.arange(100_000) % 3])
    header = ",".join([*(f"c{column}" for column in range(30)), "label"])
    np.savetxt(folder / "table.csv", table, fmt="%.4g", delimiter=",", header=header, comments="")


JOBS = (
    "deepwalk small.txt epochs=20",
    "line large.txt epochs=2",
    "node2vec large.txt epochs=2 dim=256",
    "deepwalk large.txt epochs=2 ranks_per_device=3 rounds=2",
    "deepwalk large.txt epochs=2 ranks_per_device=3 blocks=3 rounds=2",
    "deepwalk large.txt epochs=2 blocks=4 rounds=2",
    "deepwalk large.txt epochs=2 stage_tables=true blocks=22 rounds=2",
    "complex triples.txt epochs=1 dim=256",
    # Its peak comes with the ranking, which must last long enough to be seen.
    "rotate triples.txt epochs=1 dim=256 holdout=0.4",
    "umap points.npy",
    "trees table.csv epochs=20",
    "trees table.csv epochs=5 folds=4 max_depth=9",
    "mlp table.csv steps=50",
    "lenet tiny.npz steps=20",
    "resnet9 tiny.npz steps=2 batch_size=256 holdout=0.01 ranks_per_device=2",
    "resnet18 photos.npz steps=2 batch_size=32",
)


def plans(trainyard: list[str], device: str, folder: Path) -> None:
    """On the CPU the peak is the process's main memory. The plan has imported the data by then."""
    # In a process of its own, since a child's peak memory starts at its parent's.
    with multiprocessing.Pool(1) as pool:
        pool.apply(write_inputs, (folder,))
    for job in JOBS:
        model, data, *settings = job.split()
        words = [model, str(folder / data), "--devices", device, *(f"--set={setting}" for setting in settings)]
        plan = json.loads(subprocess.run([*trainyard, "plan", *words], capture_output=True, check=True).stdout)
        with gpu_peak(device != "cpu") as gpu:
            host = timed([*trainyard, "train", *words])
        planned = plan["bytes_per_device" if gpu else "host_bytes"] / MIB
        peak = 1024 * (gpu["gpu_gib"] if gpu else host["host_gib"])
        verdict = "within" if abs(planned - peak) <= max(64, peak / 20) else "over" if planned > peak else "UNDER"
        print(f"| {job} | {planned:.0f} MiB | {peak:.0f} MiB | {verdict} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    checks = parser.add_subparsers(dest="check", required=True)
    checks.add_parser("plans")
    graph = checks.add_parser("quality")
    graph.add_argument("edges", type=Path)
    graph.add_argument("labels", type=Path)
    graph.add_argument("settings", nargs="*")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trainyard = [given.program, "--json", "--workspace", f"{folder}/workspace"]
        if given.check == "plans":
            plans(trainyard, given.device, Path(folder))
        else:
            quality(trainyard, given.device, given.edges.resolve(), given.labels.resolve(), given.settings)


if __name__ == "__main__":
    main()
