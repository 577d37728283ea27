#!/usr/bin/env python3
"""How long one generated table takes to import from each format, beside pandas reading it."""

import argparse
import csv
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from costs import apart, run_for_report

COLUMNS = 20
FILES = ["plain.csv", "quoted.csv", "table.parquet", "table.jsonl", "tenth.xlsx"]


def write_tables(folder: Path, rows: int) -> None:
    """Most columns are fractions of four decimals. Two are whole numbers, and two are words."""
    import numpy as np
    import pandas as pd

    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(rows, COLUMNS - 4)).round(4)).add_prefix("x")
    for name in ("count", "age"):
        frame[name] = random.integers(0, 100, rows)
    for name in ("shore", "label"):
        frame[name] = random.choice(["north", "east", "south", "west"], rows)
    frame.to_csv(folder / "plain.csv", index=False)
    frame.to_csv(folder / "quoted.csv", index=False, quoting=csv.QUOTE_ALL)
    frame.to_parquet(folder / "table.parquet")
    frame.to_json(folder / "table.jsonl", orient="records", lines=True)
    frame.head(rows // 10).to_excel(folder / "tenth.xlsx", index=False)


def pandas_seconds(file: Path) -> float:
    import pandas as pd

    readers = {".csv": pd.read_csv, ".parquet": pd.read_parquet, ".xlsx": pd.read_excel}
    start = time.perf_counter()
    readers[file.suffix](file) if file.suffix in readers else pd.read_json(file, lines=True)
    return time.perf_counter() - start


def import_seconds(program: Path, file: Path) -> float:
    with tempfile.TemporaryDirectory(dir=file.parent) as workspace:
        command = [str(program), "--json", "--workspace", workspace, "data", "add", str(file), "--kind", "table"]
        return run_for_report(command)[0]["whole_s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    built = Path(__file__).resolve().parents[2] / "build/release/bin/trainyard-cli"
    parser.add_argument("--program", type=Path, default=built)
    parser.add_argument("--other", type=Path, help="another trainyard-cli, for CSV and Parquet")
    parser.add_argument("--cells", type=int, default=10_000_000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the generated files")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        if not (folder / FILES[-1]).exists():
            apart(write_tables, folder, given.cells // COLUMNS)
            subprocess.run(["sync"], check=True)
        print("| file | import | pandas, reading only |", "the other program |" if given.other else "")
        for file in (folder / name for name in FILES):
            programs = [given.program] + [given.other] * bool(given.other and file.suffix in (".csv", ".parquet"))
            turns = [[import_seconds(program, file) for program in programs] for _ in range(given.repeats)]
            seconds = [median(times) for times in zip(*turns, strict=True)]
            seconds.insert(1, apart(pandas_seconds, file))
            print(f"| {file.name}, {file.stat().st_size / 1e6:.0f} MB |", *(f"{one:.3g} s |" for one in seconds))


if __name__ == "__main__":
    main()
