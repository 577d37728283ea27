"""What a command takes of time and memory. A child's peak memory starts at its parent's, so callers stay small."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

Figures = dict[str, float]
Result = TypeVar("Result")


@contextmanager
def gpu_peak(wanted: bool) -> Iterator[Figures]:
    """The most that GPU 0 held, in samples 20 ms apart, with the CUDA context."""
    peak: Figures = {}
    if not wanted:
        yield peak
        return
    query = ["nvidia-smi", "--id=0", "--query-gpu=memory.used", "--format=csv,noheader,nounits", "-lms", "20"]
    with tempfile.TemporaryFile("w+") as samples:
        with subprocess.Popen(query, stdout=samples) as watcher:
            try:
                yield peak
            finally:
                watcher.terminate()
        samples.seek(0)
        peak["gpu_gib"] = max(map(float, samples.read().split())) / 1024


def run_for_report(command: list[str]) -> tuple[Figures, dict[str, Any]]:
    """The command's seconds and the peak memory of its largest process, and the JSON that it prints."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=output, stderr=log).pid, 0)
        seconds = time.perf_counter() - start
        if status != 0:
            log.seek(0)
            sys.exit(f"{shlex.join(command)} failed:\n{log.read()}")
        output.seek(0)
        return {"whole_s": seconds, "host_gib": usage.ru_maxrss / 2**20}, json.load(output)


def timed(command: list[str], metrics: tuple[str, ...] = ()) -> Figures:
    cost, report = run_for_report(command)
    figures = {"whole_s": cost["whole_s"], "train_s": report["train_seconds"], "host_gib": cost["host_gib"]}
    if metrics:
        return figures | {name: report["metrics"][name] for name in metrics}
    return figures | ({"giga_pairs": report["samples"] / 1e9} if "samples" in report else {})


def plain_write(file: Path, size: int, *, synced: bool) -> float:
    """The seconds that it takes to write so many bytes to the file, and if `synced` to get them onto the disk."""
    piece = memoryview(os.urandom(8 << 20))
    start = time.perf_counter()
    with file.open("wb", buffering=0) as out:
        for done in range(0, size, len(piece)):
            out.write(piece[: size - done])
        if synced:
            os.fsync(out.fileno())
    return time.perf_counter() - start


def apart(work: Callable[..., Result], *arguments: object) -> Result:
    """Calls `work` in a process of its own."""
    with ProcessPoolExecutor(1) as process:
        return process.submit(work, *arguments).result()
