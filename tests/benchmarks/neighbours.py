#!/usr/bin/env python3
"""Writes the exact 10 nearest of every vector of a run with `neighbors --all`, and checks a sample in float64.

The vectors are DeepWalk's, on a generated graph. With --peer, PyTorch multiplies in fp32 and takes topk.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from costs import run_for_report

COUNT, DIM, CHECKED = 10, 128, 200


def write_graph(file: Path, nodes: int) -> None:
    random = np.random.default_rng(0)
    sources = np.arange(nodes).repeat(5)
    targets = np.minimum(sources - sources % 200 + random.integers(200, size=len(sources)), nodes - 1)
    np.save(file, random.permutation(nodes)[np.stack([sources, targets])].astype(np.int32))


def worst_error(vectors: np.ndarray, lists: pd.DataFrame) -> float:
    """Returns how far a listed cosine lies from the true one of its rank, at most."""
    rows = np.linspace(0, len(vectors) - 1, CHECKED).astype(int)
    cosines = vectors[rows].astype(float) @ vectors.T.astype(float)
    cosines[np.arange(CHECKED), rows] = -2
    true = np.sort(np.partition(cosines, -COUNT)[:, -COUNT:])[:, ::-1]
    names = pd.Index(lists["name"][::COUNT])
    listed = names.get_indexer(lists["neighbor"].to_numpy().reshape(-1, COUNT)[rows].ravel()).reshape(-1, COUNT)
    return float(np.abs(np.take_along_axis(cosines, listed, 1) - true).max())


def peer_seconds(vectors: np.ndarray, device: str) -> float:
    import torch

    torch.ones(8, 8, device=device).matmul(torch.ones(8, 8, device=device)).cpu()
    start = time.perf_counter()
    held = torch.from_numpy(vectors).to(device)
    torch.cat([(rows @ held.T).topk(COUNT + 1).indices for rows in held.split(2048)]).cpu()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--nodes", type=int, default=1_000_000)
    parser.add_argument("--peer", action="store_true")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_graph(folder / "edges.npy", given.nodes)
        start = [given.program, "--json", "--workspace", str(folder / "workspace")]
        train = ["train", "deepwalk", str(folder / "edges.npy"), "--name=run", f"--set=dim={DIM}", "--set=epochs=100"]
        run_for_report([*start, *train, "--devices", given.device, "--export", str(folder / "vectors.npy")])
        command = [*start, "neighbors", "run", "--all", f"--count={COUNT}", "--devices", given.device]
        cost, _ = run_for_report([*command, "--to", str(folder / "lists.csv")])
        vectors = np.load(folder / "vectors.npy")
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        error = worst_error(vectors, pd.read_csv(folder / "lists.csv", usecols=["name", "neighbor"]))
        print(f"Trainyard, from the run to a CSV file | {cost['whole_s']:.2f} s | worst cosine off by {error:.1e}")
        if given.peer:
            print(
                f"PyTorch, the search alone | {peer_seconds(vectors, 'cpu' if given.device == 'cpu' else 'cuda'):.2f} s"
            )


if __name__ == "__main__":
    main()
