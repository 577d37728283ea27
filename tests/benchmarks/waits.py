#!/usr/bin/env python3
"""Times whole commands on large generated data, beside a plain write of the bytes that they store."""

import argparse
import os
import shutil
import statistics
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from costs import apart, plain_write, run_for_report


def write_vectors(count: int, file: Path) -> None:
    """A hundred classes of vectors of 128, each spread along 12 directions of its own, with noise in all."""
    labels = np.random.default_rng(0).integers(0, 100, count)
    vectors = np.empty((count, 128), np.float32)

    def fill(label: int) -> None:
        normal = partial(np.random.default_rng(label + 1).standard_normal, dtype=np.float32)
        rows = np.flatnonzero(labels == label)
        along = normal((len(rows), 12)) @ normal((12, 128))
        vectors[rows] = 0.45 * normal(128) + 0.3 * along + 0.5 * normal((len(rows), 128))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(fill, range(100)))
    np.savez(file, x=vectors, y=labels)


def write_triples(file: Path) -> None:
    """Five million facts about a million entities, in which a relation is a shift."""
    random = np.random.default_rng(0)
    heads, relations, misses = (random.integers(0, limit, 5_000_000) for limit in (1_000_000, 100, 3))
    tails = (heads + 997 * relations + misses) % 1_000_000
    rows = zip(heads.tolist(), relations.tolist(), tails.tolist(), strict=True)
    file.write_text("".join(f"e{head}\tr{relation}\te{tail}\n" for head, relation, tail in rows), encoding="utf-8")


@dataclass
class Job:
    model: str
    file: str
    settings: tuple[str, ...]
    quality: str
    write: Callable[[Path], None] | None = None
    exports: bool = False
    imported_before: bool = False


JOBS = {
    "planted": Job("deepwalk", "planted/edges.txt", ("epochs=4000", "window=5"), "link_auc", exports=True),
    "wide": Job("deepwalk", "planted/edges.txt", ("epochs=400", "window=5", "dim=1024"), "link_auc", exports=True),
    "umap1": Job("umap", "million.npz", (), "neighbor_accuracy", partial(write_vectors, 1_000_000)),
    "umap5": Job("umap", "five-million.npz", (), "neighbor_accuracy", partial(write_vectors, 5_000_000)),
    "complex": Job("complex", "facts.tsv", ("epochs=1",), "mrr", write_triples, imported_before=True),
    "rotate": Job("rotate", "facts.tsv", ("epochs=1",), "mrr", write_triples, imported_before=True),
}


def run_once(job: Job, data: Path, program: str, device: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory(dir=data) as name:
        folder = Path(name)
        start = [program, "--json", "--workspace", str(folder / "workspace")]
        if job.imported_before:
            run_for_report([*start, "data", "add", str(data / job.file)])
        command = [*start, "train", job.model, str(data / job.file), "--devices", device]
        command += [f"--set={setting}" for setting in job.settings]
        command += ["--export", str(folder / "vectors.npy")] if job.exports else []
        os.sync()
        figures, reply = run_for_report(command)
        size = sum(file.stat().st_size for file in (*folder.glob("vectors.*"), *folder.glob("workspace/runs/**/*.bin")))
        shutil.rmtree(folder / "workspace")
        (folder / "vectors.npy").unlink(missing_ok=True)
        return {
            "whole": figures["whole_s"],
            "training": reply["train_seconds"],
            "GB": size / 1e9,
            "write": plain_write(folder / "plain", size, synced=True),
            "quality": reply["metrics"][job.quality],
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds planted/edges.txt, and gets the generated files")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0")
    given = parser.parse_args()
    print(
        "| job | whole, s | training, s | stored, GB | a plain write of that, s | quality |\n|---|---|---|---|---|---|"
    )
    for name in given.jobs:
        job = JOBS[name]
        if job.write and not (given.data / job.file).exists():
            apart(job.write, given.data / job.file)
        runs = [run_once(job, given.data, given.program, given.device) for _ in range(given.repeats)]
        cells = [f"{statistics.median(run[key] for run in runs):.2f}" for key in ("whole", "training", "GB", "write")]
        print(f"| {name} |", " | ".join(cells), f"| {min(run['quality'] for run in runs):.3f} |", flush=True)


if __name__ == "__main__":
    main()
