#!/usr/bin/env python3
"""Changes labels at random and plants copies in public data, and counts how many of them `check` finds.

Usage: data_check.py DATA [--only NAME]... [--set KEY=VALUE]... [--folder KEPT]
DATA has text/banking77, pictures/ants-bees, tables/adult, tables/california-housing and graphs/planetoid-cora.
With --folder, a second call checks the runs of the first again.
"""

import argparse
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

PROGRAM = Path(__file__).resolve().parents[2] / "build/release/bin/trainyard-cli"
CHANGED_SHARE = 0.05


def change_labels(labels, random):
    """Returns the labels with some changed to another class, and the places of those."""
    codes, classes = pd.factorize(labels)
    rows = random.choice(len(codes), round(CHANGED_SHARE * len(codes)), replace=False)
    codes[rows] = (codes[rows] + random.integers(1, len(classes), len(rows))) % len(classes)
    return np.asarray(classes)[codes], rows


def banking77(given, folder, random):
    table = pd.read_csv(given.data / "text/banking77/train.csv.gz")
    table["category"], rows = change_labels(table["category"], random)
    table.to_csv(folder / "data.csv", index=False)
    return (
        ["text", "data.csv", *([f"--set=base={given.base}"] if given.base else [])],
        {str(row + 1) for row in rows},
        {},
    )


def ants_bees(given, folder, random):
    shutil.copytree(given.data / "pictures/ants-bees", folder / "data", dirs_exist_ok=True)
    files = sorted(file.relative_to(folder / "data") for file in (folder / "data").rglob("[!c]*.jpg"))
    copies = {}
    for at, row in enumerate(random.choice(len(files), 40, replace=False)):
        original = files[row]
        copy = Path(("train", "val")[at % 2], original.parent.name, f"copy-{at}.jpg")
        picture = Image.open(folder / "data" / original)
        scale = (0.25, 0.5, 0.75, 1.5, 2)[at % 5]
        # Every fourth copy is also squeezed into a square.
        size = (picture.height if at % 4 == 3 else picture.width, picture.height)
        method = (Image.Resampling.LANCZOS, Image.Resampling.BILINEAR, Image.Resampling.NEAREST)[at % 3]
        picture.resize([round(scale * side) for side in size], method).save(folder / "data" / copy, quality=70)
        copies[str(copy)] = str(original)
    changed = set()
    for row in random.choice(len(files), round(CHANGED_SHARE * len(files)), replace=False):
        split, label, name = files[row].parts
        if str(files[row]) not in copies.values():
            moved = Path(split, "bees" if label == "ants" else "ants", "changed-" + name)
            (folder / "data" / files[row]).rename(folder / "data" / moved)
            changed.add(str(moved))
    return ["vision", "data", *([f"--set=base={given.picture_base}"] if given.picture_base else [])], changed, copies


def adult(given, folder, random, model="trees"):
    file = next((given.data / "tables/adult").glob("adult.data*"))
    table = pd.read_csv(file, header=None, skipinitialspace=True).add_prefix("column_")
    table["label"], rows = change_labels(table.pop("column_14"), random)
    table.to_csv(folder / "data.csv", index=False)
    return [model, "data.csv", "--set=label=label"], {str(row + 1) for row in rows}, {}


def adult_mlp(given, folder, random):
    return adult(given, folder, random, "mlp")


def housing(given, folder, random):
    """Some prices have a zero too many, and some rows are there twice, with one cell changed."""
    table = pd.read_csv(next((given.data / "tables/california-housing").glob("housing.csv*")))
    rows = random.choice(len(table), 140, replace=False)
    table.loc[rows[:100], "median_house_value"] *= 10
    copies = {str(len(table) + at + 1): str(row + 1) for at, row in enumerate(rows[100:])}
    twins = table.loc[rows[100:]].assign(population=lambda twins: twins["population"] + 1)
    pd.concat([table, twins]).to_csv(folder / "data.csv", index=False)
    return ["trees", "data.csv", "--set=label=median_house_value"], {str(row + 1) for row in rows[:100]}, copies


def cora(given, folder, random):
    source = given.data / "graphs/planetoid-cora"
    table = pd.read_csv(source / "nodes.csv.gz", dtype={"label": str, "split": str})
    labelled = table.index[table["label"].notna()]
    table.loc[labelled, "label"], rows = change_labels(table["label"][labelled], random)
    table.to_csv(folder / "nodes.csv", index=False)
    changed = set(table.iloc[labelled[rows], 0].astype(str))
    return ["gcn", next(source.glob("edges*")), "--set=nodes=nodes.csv"], changed, {}


CASES = {case.__name__.replace("_", "-"): case for case in (banking77, ants_bees, adult, adult_mlp, housing, cora)}


def measure(name, given, folder):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(folder / "data", ignore_errors=True)
    training, changed, copies = CASES[name](given, folder, np.random.default_rng(given.seed))
    command = [given.program.resolve(), "--workspace", "workspace"]
    if not (folder / "workspace").exists():
        options = ["--name", "run", "--devices", given.device, *(f"--set={one}" for one in given.set)]
        subprocess.run([*command, "train", *training, *options], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    start = time.perf_counter()
    subprocess.run([*command, "check", "run", "--to", "found.csv"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start

    found = pd.read_csv(folder / "found.csv", dtype={"sample": str})
    suspects = list(found["sample"][found["finding"] == "wrong_label"])
    # That is 300 of Banking77's 500.
    first = round(0.6 * len(changed))
    hits = len(changed.intersection(suspects[:first]))
    twins = found[found["finding"] != "wrong_label"]
    pairs = {frozenset((sample, detail.split('"')[1])) for sample, detail in twins[["sample", "detail"]].to_numpy()}
    planted = sum(frozenset(pair) in pairs for pair in copies.items())
    print(
        f"| {name} | {hits} of {first} | {len(suspects)} | {len(changed.intersection(suspects))} of {len(changed)} "
        f"| {planted} of {len(copies)} | {len(twins) - planted} | {seconds:.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=lambda path: Path(path).resolve())
    parser.add_argument("--only", action="append", choices=CASES)
    parser.add_argument("--program", type=Path, default=PROGRAM)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--base", help="the pretrained model for texts: a name, or a folder's absolute path")
    parser.add_argument("--picture-base", help="the same for pictures")
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path)
    given = parser.parse_args()
    print("| data | changed, of the first suspects | suspects | changed ones listed | planted copies found ", end="")
    print("| other copies | seconds |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in given.only or CASES:
            measure(name, given, (given.folder or Path(scratch)) / name)


if __name__ == "__main__":
    main()
