#!/usr/bin/env python3
"""From a generated CSV of 100 columns to 100 trees: Trainyard's time, memory and plan, beside pandas with XGBoost."""

import argparse
import functools
import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING

from costs import gpu_peak, timed

if TYPE_CHECKING:
    import numpy as np

COLUMNS = 100
ROW_BYTES = 9 * COLUMNS + 2
PARTS = 200
HEADER = (",".join(["label", *(f"c{column}" for column in range(COLUMNS))]) + "\n").encode()


@functools.cache
def spellings() -> "np.ndarray":
    """Every value is as wide as 0.123456, so its text is a 64-bit word, and each row's place in a file is known."""
    import numpy as np

    return np.frombuffer(b"".join(b"0.%06d" % value for value in range(10**6)), np.uint64)


def write_rows(file: Path, first: int, rows: int, seed: int) -> None:
    import numpy as np

    row = np.dtype([("label", "u1"), ("cells", [("comma", "S1"), ("text", "u8")], COLUMNS), ("end", "S1")])
    random = np.random.default_rng(seed)
    millionths = random.integers(10**6, size=(rows, COLUMNS), dtype=np.int32)
    x = millionths[:, :20] / 10**6 - 0.5
    signal = x[:, :10].sum(1) + 6 * (x[:, 10:15] * x[:, 15:20]).sum(1) + random.logistic(size=rows) / 3
    text = np.memmap(file, row, "r+", len(HEADER) + first * ROW_BYTES, rows)
    text["label"], text["end"] = ord("0") + (signal > 0), b"\n"
    text["cells"]["comma"] = b","
    text["cells"]["text"] = spellings()[millionths]


def generate(train: Path, test: Path, rows: int, as_parts: bool) -> None:
    """In other processes, also since a child's peak memory starts at its parent's."""
    each = rows // PARTS
    if as_parts:
        train.mkdir()
        (train / "_SUCCESS").touch()
    jobs = [
        (train / f"part-{at:05}.csv", 0, each, at) if as_parts else (train, at * each, each, at) for at in range(PARTS)
    ]
    jobs.append((test, 0, 100_000, PARTS))
    for file, count in {file: first + count for file, first, count, _ in jobs}.items():
        file.write_bytes(HEADER)
        os.truncate(file, len(HEADER) + count * ROW_BYTES)
    with multiprocessing.Pool() as pool:
        pool.starmap(write_rows, jobs, 1)


def peer(source: Path, scratch: Path, device: str, engine: str) -> None:
    import pandas as pd
    import xgboost

    def matrix(file: Path, bins_of: xgboost.DMatrix | None = None) -> xgboost.DMatrix:
        frame = pd.read_csv(file, dtype="float32", engine=engine)
        labels = frame.pop("label")
        return xgboost.QuantileDMatrix(frame, labels, ref=bins_of)

    train = matrix(source)
    test = matrix(source.with_name("test.csv"), train)
    parameters = {"objective": "binary:logistic", "eval_metric": "auc", "device": "cpu" if device == "cpu" else "cuda"}
    if device != "cpu":
        # Starting CUDA and moving the matrix there is not training.
        xgboost.train(parameters, train, 1)
    start = time.perf_counter()
    booster = xgboost.train(parameters, train, 100)
    seconds = time.perf_counter() - start
    booster.save_model(scratch / "peer.ubj")
    print(json.dumps({"train_seconds": seconds, "metrics": {"auc": float(booster.eval(test).split(":")[1])}}))


def report(name: str, command: list[str], on_gpu: bool) -> None:
    with gpu_peak(on_gpu) as peak:
        figures = timed(command, ("auc",))
    print(" | ".join([name, *(f"{key} {value:.4g}" for key, value in (figures | peak).items())]), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--rows", type=int, default=2_220_000, help="a row is 902 bytes")
    parser.add_argument("--parts", action="store_true", help=f"write {PARTS} files, not one")
    parser.add_argument("--peer", action="append", default=[], choices=("c", "pyarrow"), help="pandas's CSV engine")
    parser.add_argument("--run", action="append", metavar='"ARGUMENTS"', help="for `train`; each is one run")
    parser.add_argument("--tables", type=Path, help="a folder that keeps the generated tables for another time")
    parser.add_argument("--workspace", help="one to keep, so that only the first run imports the table")
    parser.add_argument("--as-peer-on", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.parts and given.peer:
        parser.error("the peers read one file")
    on_gpu = given.device != "cpu"
    with tempfile.TemporaryDirectory() as name:
        if given.as_peer_on:
            return peer(given.as_peer_on, Path(name), given.device, given.peer[0])
        train = (given.tables or Path(name)) / f"{given.rows}-rows{'' if given.parts else '.csv'}"
        test = train.with_name("test.csv")
        if not train.exists():
            generate(train, test, given.rows, given.parts)
        for arguments in given.run or [""]:
            with tempfile.TemporaryDirectory() as empty:
                trainyard = [given.program, "--json", "--workspace", given.workspace or empty]
                job = ["trees", str(train), "--preset=xgboost", "--devices", given.device, f"--set=validation={test}"]
                job += arguments.split()
                report(f"Trainyard {arguments}", [*trainyard, "train", *job, "--export", f"{name}/model.ubj"], on_gpu)
                plan = json.loads(subprocess.check_output([*trainyard, "plan", *job]))
            print(
                f"its plan | {plan['estimated_seconds']:.3g} s | host_gib {plan['host_bytes'] / 2**30:.4g} | "
                f"device_gib {plan['bytes_per_device'] / 2**30:.4g}",
                flush=True,
            )
        for engine in given.peer:
            command = [sys.executable, __file__, "--as-peer-on", str(train), "--device", given.device, "--peer", engine]
            report(f"pandas ({engine}) and XGBoost", command, on_gpu)


if __name__ == "__main__":
    main()
