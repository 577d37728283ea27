#!/usr/bin/env python3
"""How busy GPU 0 is while `trainyard-cli embed` turns a file of short texts into a .npy file.

The busy time is the time in which a kernel ran, by the driver's count, which nvidia-smi shows as the utilisation. It is
given as a share of two times:

  whole      the command, with CUDA's start, the loading of the model and the reading of the file
  encoding   from when the command opens its output, as the first texts are tokenized, until it has ended

The GPU must have no other work. The models have random weights, so nothing is downloaded. "A plain write" puts as many
bytes into the same folder, and the encoding cannot be quicker than that.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from contests import later
from costs import Figures, plain_write
from entrants import Setup
from figures import FEWEST_RUNS, seconds

POLL_SECONDS = 0.005
# The driver's figure is a mean over the last period, which is at most a second.
LAG_SECONDS = 1.2


def load_meter(on_gpu: bool) -> Callable[[], float]:
    if not on_gpu:
        return lambda: 0.0
    import pynvml

    pynvml.nvmlInit()
    gpu = pynvml.nvmlDeviceGetHandleByIndex(0)
    return lambda: float(pynvml.nvmlDeviceGetUtilizationRates(gpu).gpu) / 100


def has_file_in(process: int, folder: Path) -> bool:
    with suppress(OSError):
        return any(link.readlink().parent == folder for link in Path(f"/proc/{process}/fd").iterdir())
    return False


def watch(command: list[str], output: Path, load: Callable[[], float]) -> Figures:
    start = before = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL).pid
    figures: Figures = {}
    busy, busy_before, opened = 0.0, 0.0, None
    while before - start < figures.get("whole_s", before) + LAG_SECONDS:
        time.sleep(POLL_SECONDS)
        now = time.perf_counter()
        busy, before = busy + load() * (now - before), now
        if figures:
            continue
        if opened is None and has_file_in(process, output):
            opened, busy_before = now, busy
        ended, status, usage = os.wait4(process, os.WNOHANG)
        if ended and (status != 0 or opened is None):
            sys.exit("The command failed, or was too quick to be watched.")
        if ended and opened:
            figures = {"whole_s": now - start, "encoding_s": now - opened, "host_gib": usage.ru_maxrss / 2**20}
    figures["busy_of_whole"] = 100 * busy / figures["whole_s"]
    return figures | {"busy_of_encoding": 100 * (busy - busy_before) / figures["encoding_s"]}


def measure(setup: Setup, base: Path, texts: Path, load: Callable[[], float]) -> Figures:
    with tempfile.TemporaryDirectory(dir=setup.scratch) as folder:
        export = Path(folder, "output/vectors.npy")
        export.parent.mkdir()
        os.sync()
        start = [setup.program, "--workspace", f"{folder}/workspace", "embed", str(base), str(texts)]
        figures = watch([*start, "--to", str(export), "--devices", setup.device], export.parent, load)
        size = export.stat().st_size
        export.unlink()
        return figures | {"write_s": plain_write(export, size, synced=False)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--models", nargs="+", choices=("minilm", "bert"), default=["minilm", "bert"])
    parser.add_argument("--texts", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=FEWEST_RUNS)
    parser.add_argument("--keep", type=Path, default=Path("build/benchmarks"), help="for generated data and the output")
    given = parser.parse_args()
    given.keep.mkdir(parents=True, exist_ok=True)
    setup = Setup(given.program, given.device, Path(), given.keep.resolve())
    texts = setup.made(f"{given.texts}-texts.csv", later("stand_ins.write_short_texts", given.texts))
    load = load_meter(setup.on_gpu)
    columns = {"whole_s": "whole, s", "encoding_s": "encoding, s", "write_s": "a plain write, s"}
    if setup.on_gpu:
        columns |= {"busy_of_whole": "busy, % of the whole", "busy_of_encoding": "busy, % of the encoding"}
    print(f"| model | {' | '.join(columns.values())} | main memory, GiB |\n|{'---|' * (len(columns) + 2)}")
    for model in given.models:
        base = setup.made(model, later("stand_ins.write_text_model", model))
        runs = [measure(setup, base, texts, load) for _ in range(given.repeats)]
        cells = [model, *(seconds(runs, key) for key in columns), f"{max(run['host_gib'] for run in runs):.2f}"]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
