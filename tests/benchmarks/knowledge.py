#!/usr/bin/env python3
"""Trains knowledge-graph models on a train/valid/test folder, and prints their times and filtered MRR."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any


def ask(command: list[str]) -> tuple[dict[str, Any], float]:
    began = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr[-2000:])
    return json.loads(done.stdout), time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0")
    parser.add_argument("--tune", action="store_true", help="print the validation MRR alone")
    parser.add_argument("triples", type=Path)
    parser.add_argument("runs", nargs="+", metavar='"MODEL [KEY=VALUE | --OPTION=VALUE]..."')
    given = parser.parse_args()
    for line in given.runs:
        model, *words = line.split()
        options = [word if word.startswith("--") else f"--set={word}" for word in words]
        with tempfile.TemporaryDirectory() as folder:
            trainyard = [given.program, "--json", "--workspace", folder]
            job = [model, str(given.triples), "--name", "run", "--devices", given.device, *options]
            run, whole = ask([*trainyard, "train", *job])
            checked, evaluating = ask([*trainyard, "evaluate", "run", "--set=split=validation"])
        cells = [line, f"training {run['train_seconds']:.2f} s", f"whole {whole:.2f} s"]
        cells += [f"validation {checked['metrics']['mrr']:.4f} in {evaluating:.2f} s"]
        if not given.tune:
            cells += [f"test {run['metrics']['mrr']:.4f}", f"seen entities {run['metrics']['mrr_seen']:.4f}"]
        print(" | ".join(cells), flush=True)


if __name__ == "__main__":
    main()
