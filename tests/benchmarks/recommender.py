#!/usr/bin/env python3
"""From a generated file of interactions to every user's top 20, beside implicit's ALS on the CPU.

Both are scored here, on interactions that neither has seen. Trainyard runs with its defaults, and so chooses its own
settings within its time. implicit gets a small grid, and only one point of it is timed: the quickest that comes within
half a percent of its best. The full size is --interactions 20000000, with 140,000 users and 27,000 items.
"""

import argparse
import os
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from costs import apart, run_for_report

FULL_INTERACTIONS, FULL_USERS, FULL_ITEMS = 20_000_000, 140_000, 27_000
SCORED_USERS = 10_000
TOP = 20
# Each point has implicit's factors, alpha, regularization and iterations.
GRID = [
    (factors, alpha, alpha * strength, iterations)
    for factors, alpha, strength, iterations in product((64, 128), (4.0, 12.0), (10, 20), (5, 15))
]


def write_data(folder: Path, interactions: int) -> None:
    """Each user mixes a few of 300 tastes, and each taste has its own favourites among items of uneven popularity."""
    import numpy as np
    import pandas as pd

    random = np.random.default_rng(0)
    share = interactions / FULL_INTERACTIONS
    users, items, tastes = int(FULL_USERS * share), int(FULL_ITEMS * share**0.5), 300
    affinity = random.normal(size=(tastes, 24)) @ random.normal(size=(24, items)) / 24**0.5
    odds = np.exp(1.8 * affinity + 1.3 * random.normal(size=items))
    cumulative = (odds / odds.sum(axis=1, keepdims=True)).cumsum(axis=1)
    activity = random.lognormal(sigma=0.9, size=users)
    user = np.repeat(np.arange(users), (10 + 1.5 * interactions * activity / activity.sum()).astype(int))
    taste = random.integers(tastes, size=(users, 6))[user, np.minimum(random.geometric(0.35, len(user)) - 1, 5)]
    item = np.empty_like(user)
    for one in range(tastes):
        rows = np.flatnonzero(taste == one)
        item[rows] = np.minimum(cumulative[one].searchsorted(random.random(len(rows))), items - 1)
    pairs = np.sort(user * items + item)
    pairs = random.permutation(pairs[np.diff(pairs, prepend=-1) > 0])
    hidden = (pairs // items < SCORED_USERS) & (random.random(len(pairs)) < 0.2)
    for name, part in (("interactions.csv", pairs[~hidden][:interactions]), ("hidden.csv", pairs[hidden])):
        pd.DataFrame({"user": part // items, "item": part % items}).to_csv(folder / name, index=False)
    print(f"{min(interactions, (~hidden).sum()):,} interactions of {users:,} users and {items:,} items", flush=True)


def recall_of(lists: Path, hidden: Path) -> float:
    import pandas as pd

    wanted = pd.read_csv(hidden)
    hits = wanted.merge(pd.read_csv(lists, usecols=["user", "item"])).groupby("user").size()
    return float((hits / wanted.groupby("user").size()).fillna(0).mean())


def run_implicit(folder: Path, factors: int, alpha: float, regularization: float, iterations: int) -> float:
    """Returns the seconds from the file to the written lists, without Python's start."""
    # implicit asks for this, since its own threads use all cores.
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"
    import numpy as np
    import pandas as pd
    from implicit.cpu.als import AlternatingLeastSquares
    from scipy.sparse import csr_matrix

    start = time.perf_counter()
    rows = pd.read_csv(folder / "interactions.csv")
    matrix = csr_matrix((np.ones(len(rows), np.float32), (rows.user, rows.item)))
    model = AlternatingLeastSquares(factors, regularization, alpha, iterations=iterations, random_state=1)
    model.fit(matrix, show_progress=False)
    users = np.arange(matrix.shape[0])
    items, scores = model.recommend(users, matrix, N=TOP)
    lists = {"user": users.repeat(TOP), "item": items.ravel(), "score": scores.ravel()}
    pd.DataFrame(lists).to_csv(folder / "lists.csv", index=False)
    return time.perf_counter() - start


def run_trainyard(program: Path, folder: Path, device: str, settings: list[str]) -> tuple[float, float]:
    """Returns the seconds of importing and training, and those of writing the lists."""
    with tempfile.TemporaryDirectory(dir=folder) as workspace:
        start = [str(program), "--json", "--workspace", workspace]
        train = ["train", "recommender", str(folder / "interactions.csv"), "--name", "run", "--devices", device]
        train += [word for setting in settings for word in ("--set", setting)]
        recommend = ["recommend", "run", "--to", str(folder / "lists.csv")]
        return run_for_report(start + train)[0]["whole_s"], run_for_report(start + recommend)[0]["whole_s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    built = Path(__file__).resolve().parents[2] / "build/release/bin/trainyard-cli"
    parser.add_argument("--program", type=Path, default=built)
    parser.add_argument("--interactions", type=int, default=1_000_000)
    parser.add_argument("--device", default="cpu", choices=("cpu", "0"))
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="for Trainyard")
    parser.add_argument("--no-peer", action="store_true", help="leave implicit out")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the generated files")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / "hidden.csv").exists():
            apart(write_data, folder, given.interactions)
        os.sync()
        training, listing = run_trainyard(given.program, folder, given.device, given.set)
        recall = apart(recall_of, folder / "lists.csv", folder / "hidden.csv")
        print("| program | recall@20 | file to lists |\n|---|---|---|")
        print(f"| Trainyard on {given.device} | {recall:.4f} | {training + listing:.3g} s, {listing:.2g} s for lists |")
        if given.no_peer:
            return
        tried = []
        for point in GRID:
            seconds = apart(run_implicit, folder, *point)
            tried.append((seconds, apart(recall_of, folder / "lists.csv", folder / "hidden.csv"), point))
            print("implicit", point, f"{tried[-1][1]:.4f} {seconds:.3g} s", file=sys.stderr, flush=True)
        best = max(quality for _, quality, _ in tried)
        seconds, quality, point = min(one for one in tried if one[1] >= 0.995 * best)
        print(f"| implicit with factors, alpha, regularization, iterations {point} | {quality:.4f} | {seconds:.3g} s |")
        print(f"| implicit's whole grid | {best:.4f} | {sum(one[0] for one in tried):.3g} s |")


if __name__ == "__main__":
    main()
