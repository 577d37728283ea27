#!/usr/bin/env python3
"""Profiles short runs on GPU 0 with Nsight Compute, and prints how near each hot kernel comes to the card's limits.

`data` is the folder of side_by_side.py. A kernel's figures are means over its launches, weighted by their times.
"""

import argparse
import csv
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from costs import apart
from networks import JOBS, PLAIN, write_pictures

TIME = "gpu__time_duration.sum"
BYTES = "dram__bytes.sum"
BUSY = {
    "tensor cores": "sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed",
    "roots and powers": "sm__inst_executed_pipe_xu.avg.pct_of_peak_sustained_elapsed",
    "instructions": "sm__issue_active.avg.pct_of_peak_sustained_elapsed",
}
LEAST_SHARE = 0.02


def net_job(model: str, folder: Path) -> list[str]:
    apart(write_pictures, JOBS[model], folder / f"{model}.npz")
    return [model, str(folder / f"{model}.npz"), *PLAIN, f"batch_size={JOBS[model].batch}", "steps=1"]


def job_of(name: str, data: Path, folder: Path) -> tuple[list[str], list[str]]:
    """The model, its data and its settings; and which launches to profile."""
    if name in JOBS:
        return net_job(name, folder), []
    if name in ("fp32", "fp16"):
        walks = ["deepwalk", str(data / "planted/edges.txt"), "window=5", "epochs=400", f"precision={name}"]
        return walks, ["--launch-skip=30", "--launch-count=6"]
    settings = ["dim=1000", "batch_size=512"] if name == "rotate" else ["dim=4096", "batch_size=1024"]
    return [name, str(data / "fb15k-237"), *settings, "epochs=1"], ["--launch-skip=300", "--launch-count=48"]


def short_name(kernel: str) -> str:
    if library := re.search(r"nvjet|fprop|dgrad|wgrad|cutlass", kernel):
        return f"library: {library[0]}"
    return re.sub(r"void |\w+::|<?unnamed>::|\((int|bool)\)|\(.*", "", kernel)


def profile(command: list[str], which: list[str], log: Path) -> dict[str, Counter[str]]:
    """For each kernel, its nanoseconds, its bytes, and each busy percentage times the nanoseconds."""
    # The first run imports the data and chooses algorithms.
    subprocess.run(command, capture_output=True, check=True)
    ncu = ["ncu", "--csv", "--page=raw", "--print-units=base", "--clock-control=none", "--cache-control=none"]
    metrics = ",".join([TIME, BYTES, *BUSY.values()])
    subprocess.run(
        [*ncu, f"--metrics={metrics}", f"--log-file={log}", *which, *command], capture_output=True, check=True
    )
    lines = [line for line in log.read_text(encoding="utf-8").splitlines() if line.startswith('"')]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for launch in csv.DictReader([lines[0], *lines[2:]]):
        value = {key: float(launch[key].replace(",", "")) for key in (TIME, BYTES, *BUSY.values())}
        weighted = {key: round(value[key] * (1 if key in (TIME, BYTES) else value[TIME])) for key in value}
        totals[short_name(launch["Kernel Name"])].update(weighted)
    return totals


def main() -> None:
    names = ["fp32", "fp16", "rotate", "complex", *JOBS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--jobs", nargs="+", choices=names, default=names)
    parser.add_argument("--program", default="trainyard-cli")
    given = parser.parse_args()
    print("| job | kernel | of the time | TB/s |", " | ".join(BUSY), "|")
    for name in given.jobs:
        with tempfile.TemporaryDirectory() as folder:
            (model, data, *settings), which = job_of(name, given.data, Path(folder))
            command = [given.program, "--workspace", f"{folder}/workspace", "train", model, data, "--devices=0"]
            totals = profile([*command, *(f"--set={s}" for s in settings)], which, Path(folder, "log"))
        whole = sum(total[TIME] for total in totals.values())
        for kernel, total in sorted(totals.items(), key=lambda item: -item[1][TIME]):
            if total[TIME] >= LEAST_SHARE * whole:
                cells = [name, kernel, f"{total[TIME] / whole:.0%}", f"{total[BYTES] / total[TIME] / 1000:.2f}"]
                print("|", " | ".join([*cells, *(f"{total[key] / total[TIME]:.0f}%" for key in BUSY.values())]), "|")


if __name__ == "__main__":
    main()
