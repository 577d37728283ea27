#!/usr/bin/env python3
"""Pictures a second on GPU 0, start-up and memory of the preset nets, on random pictures that are on the device."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    channels: int
    side: int
    classes: int
    batch: int
    steps: int


JOBS = {
    "lenet": Job(1, 28, 10, 64, 3000),
    "resnet9": Job(3, 32, 10, 512, 400),
    "resnet18": Job(3, 224, 1000, 256, 120),
    "resnet50": Job(3, 224, 1000, 256, 50),
    "mobilenet": Job(3, 224, 1000, 256, 50),
}
PLAIN = ("holdout=0", "flip=false", "shift=0", "cutout=0", "min_crop_area=1", "label_smoothing=0", "solver=sgd")


def write_pictures(job: Job, file: Path) -> None:
    import numpy as np

    rows = 4 * job.batch if job.side > 32 else 50_000
    pixels = np.random.default_rng(0).integers(256, size=(rows, job.side, job.side, job.channels), dtype=np.uint8)
    np.savez(file, x=pixels, y=np.arange(rows) % job.classes)


def trainyard(program: str, folder: Path, *arguments: str) -> tuple[dict[str, float], float]:
    """The command's JSON and its seconds. The tuned algorithms are kept in `folder`."""
    start = time.perf_counter()
    command = [program, "--json", "--workspace", str(folder / "workspace"), *arguments]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"XDG_CACHE_HOME": str(folder)}, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr.decode())
    return json.loads(done.stdout), time.perf_counter() - start


def measure(program: str, model: str, folder: Path) -> None:
    job = JOBS[model]
    write_pictures(job, folder / f"{model}.npz")
    trainyard(program, folder, "data", "add", str(folder / f"{model}.npz"), "--name", model)

    def train(steps: int) -> tuple[dict[str, float], float]:
        settings = (*PLAIN, f"batch_size={job.batch}", f"steps={steps}", "learning_rate=0.01")
        return trainyard(program, folder, "train", model, model, "--devices", "0", *(f"--set={s}" for s in settings))

    (_, cold), (_, warm), (run, _) = train(1), train(1), train(job.steps)
    print(
        f"{model} | Trainyard | pictures/s {run['samples'] / run['train_seconds']:.0f} | one-step command "
        f"{cold:.1f} s cold, {warm:.1f} s warm | held GiB {run['peak_bytes'] / 2**30:.2f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=list(JOBS), default=list(JOBS))
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="an empty one, for the data and the runs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for model in arguments.models:
            measure(arguments.program, model, arguments.keep or Path(scratch))


if __name__ == "__main__":
    main()
