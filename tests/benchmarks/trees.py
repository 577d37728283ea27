#!/usr/bin/env python3
"""From a generated CSV of 100 columns to 100 trees: Trainyard's time, memory and plan, beside pandas with XGBoost."""

import argparse
import json
import multiprocessing
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from compare import gpu_peak, timed

COLUMNS = 100
PARTS = 200
HEADER = (",".join(["label", *(f"c{column}" for column in range(COLUMNS))]) + "\n").encode()


def part_text(number: int, rows: int) -> bytes:
    """Each value is as wide as 0.123456, so that numpy can write the digits itself."""
    import numpy as np

    random = np.random.default_rng(number)
    millionths = random.integers(10**6, size=(rows, COLUMNS), dtype=np.int32)
    x = millionths[:, :20] / 10**6 - 0.5
    signal = x[:, :10].sum(1) + 6 * (x[:, 10:15] * x[:, 15:20]).sum(1) + random.logistic(size=rows) / 3
    cells = np.empty((rows, COLUMNS, 9), np.uint8)
    cells[:, :, :3] = np.frombuffer(b",0.", np.uint8)
    for place in range(6):
        cells[:, :, 8 - place] = ord("0") + millionths // 10**place % 10
    labels = (ord("0") + (signal > 0)).astype(np.uint8)[:, None]
    return np.hstack([labels, cells.reshape(rows, -1), np.full((rows, 1), ord("\n"), np.uint8)]).tobytes()


def generate(folder: Path, rows: int, as_parts: bool) -> None:
    (folder / "test.csv").write_bytes(HEADER + part_text(PARTS, 100_000))
    if as_parts:
        (folder / "train").mkdir()
        (folder / "train/_SUCCESS").touch()
    for number in range(PARTS):
        with open(folder / (f"train/part-{number:05}.csv" if as_parts else "train"), "ab") as file:
            file.write((HEADER if file.tell() == 0 else b"") + part_text(number, rows // PARTS))


def peer(folder: Path, device: str, engine: str) -> None:
    import pandas as pd
    import xgboost

    def matrix(name: str, bins_of: xgboost.DMatrix | None = None) -> xgboost.DMatrix:
        frame = pd.read_csv(folder / name, dtype="float32", engine=engine)
        labels = frame.pop("label")
        return xgboost.QuantileDMatrix(frame, labels, ref=bins_of)

    train = matrix("train")
    test = matrix("test.csv", train)
    start = time.perf_counter()
    parameters = {"objective": "binary:logistic", "eval_metric": "auc", "device": "cpu" if device == "cpu" else "cuda"}
    booster = xgboost.train(parameters, train, 100)
    seconds = time.perf_counter() - start
    booster.save_model(folder / "peer.ubj")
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
    parser.add_argument("--as-peer-in", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.as_peer_in:
        return peer(given.as_peer_in, given.device, given.peer[0])
    on_gpu = given.device != "cpu"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In a process of its own, since a child's peak memory starts at its parent's.
        with multiprocessing.Pool(1) as pool:
            pool.apply(generate, (folder, given.rows, given.parts))
        trainyard = [given.program, "--json", "--workspace", f"{name}/workspace"]
        for arguments in given.run or [""]:
            job = [
                "trees",
                f"{name}/train",
                "--devices",
                given.device,
                f"--set=validation={name}/test.csv",
                *arguments.split(),
            ]
            report(f"Trainyard {arguments}", [*trainyard, "train", *job, "--export", f"{name}/model.ubj"], on_gpu)
            plan = json.loads(subprocess.check_output([*trainyard, "plan", *job]))
            print(
                f"its plan | {plan['estimated_seconds']:.3g} s | host_gib {plan['host_bytes'] / 2**30:.4g} | "
                f"device_gib {plan['bytes_per_device'] / 2**30:.4g}"
            )
            shutil.rmtree(folder / "workspace")
        for engine in given.peer:
            report(
                f"pandas ({engine}) and XGBoost",
                [sys.executable, __file__, "--as-peer-in", name, "--device", given.device, "--peer", engine],
                on_gpu,
            )


if __name__ == "__main__":
    main()
