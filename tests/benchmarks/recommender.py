#!/usr/bin/env python3
"""The recommender's contest in side_by_side.py: its data, its scoring, and implicit's ALS as the peer.

Both sides are scored on interactions that neither has seen. Trainyard chooses its settings within its time. implicit is
given its own: the quickest point of `grid` that comes within half a percent of the best, on a million interactions.
"""

import argparse
import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

FULL_INTERACTIONS, FULL_USERS, FULL_ITEMS = 20_000_000, 140_000, 27_000
SCORED_USERS = 10_000
TOP = 20
# A point has implicit's factors, alpha, regularization and iterations.
Point = tuple[int, float, float, int]
GRID: list[Point] = [
    (factors, alpha, alpha * strength, iterations)
    for factors, alpha, strength, iterations in product((64, 128), (4.0, 12.0), (10, 20), (5, 15))
]
CHOSEN: Point = (64, 4.0, 80.0, 15)


def write_csv(columns: dict[str, np.ndarray], file: Path) -> None:
    csv.write_csv(pa.table(columns), file)


def write_data(interactions: int, folder: Path) -> None:
    """Each user mixes a few of 300 tastes, and each taste has its own favourites among items of uneven popularity."""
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
    order = np.argsort(taste.astype(np.uint16), kind="stable")
    for one, rows in enumerate(np.split(order, np.bincount(taste, minlength=tastes).cumsum()[:-1])):
        item[rows] = np.minimum(cumulative[one].searchsorted(random.random(len(rows))), items - 1)
    pairs = np.sort(user * items + item)
    pairs = random.permutation(pairs[np.diff(pairs, prepend=-1) > 0])
    hidden = (pairs // items < SCORED_USERS) & (random.random(len(pairs)) < 0.2)
    folder.mkdir()
    for name, part in (("interactions.csv", pairs[~hidden][:interactions]), ("hidden.csv", pairs[hidden])):
        write_csv({"user": part // items, "item": part % items}, folder / name)


def score(folder: Path, export: Path) -> dict[str, float]:
    wanted = pd.read_csv(folder / "hidden.csv")
    lists = pd.read_csv(export.with_suffix(".csv"), usecols=["user", "item"])
    hits = wanted.merge(lists).groupby("user").size()
    return {"recall": float((hits / wanted.groupby("user").size()).fillna(0).mean())}


def run_implicit(folder: Path, export: Path, point: Point, seed: int) -> None:
    from implicit.cpu.als import AlternatingLeastSquares
    from scipy.sparse import csr_matrix
    from threadpoolctl import threadpool_limits

    factors, alpha, regularization, iterations = point
    rows = pd.read_csv(folder / "interactions.csv", engine="pyarrow")
    matrix = csr_matrix((np.ones(len(rows), np.float32), (rows.user, rows.item)))
    users = np.arange(matrix.shape[0])
    # implicit asks for this, since its own threads use all cores.
    with threadpool_limits(1, "blas"):
        model = AlternatingLeastSquares(factors, regularization, alpha, iterations=iterations, random_state=seed)
        model.fit(matrix, show_progress=False)
        items, scores = model.recommend(users, matrix, N=TOP)
    write_csv({"user": users.repeat(TOP), "item": items.ravel(), "score": scores.ravel()}, export.with_suffix(".csv"))


def try_grid(interactions: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, export = Path(scratch, "data"), Path(scratch, "lists")
        write_data(interactions, folder)
        for point in GRID:
            start = time.perf_counter()
            run_implicit(folder, export, point, 1)
            seconds = time.perf_counter() - start
            print(f"{point} | recall {score(folder, export)['recall']:.4f} | {seconds:.3g} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("grid").add_argument("--interactions", type=int, default=1_000_000)
    peer = commands.add_parser("peer")
    for name, kind in (("folder", Path), ("export", Path), ("seed", int)):
        peer.add_argument(name, type=kind)
    given = parser.parse_args()
    if given.command == "grid":
        return try_grid(given.interactions)
    run_implicit(given.folder, given.export, CHOSEN, given.seed)
    print("{}")


if __name__ == "__main__":
    main()
