#!/usr/bin/env python3
"""Hides a tenth of a graph's edges, and counts how many of them `links` and Adamic-Adar propose.

Usage: links.py EDGES... [--count 500] [--seeds 1] [--set KEY=VALUE]...
Each file has two node names a line. The edges count as undirected.
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse

PROGRAM = Path(__file__).resolve().parents[2] / "build/release/bin/trainyard-cli"


def read_edges(file):
    names = pd.read_csv(file, sep=r"[\s,]+", engine="python", header=None, comment="#", usecols=[0, 1], dtype=str)
    pairs = np.sort(pd.factorize(names.to_numpy().ravel())[0].reshape(-1, 2), axis=1)
    return np.unique(pairs[pairs[:, 0] != pairs[:, 1]], axis=0)


def adamic_adar(edges, nodes, count):
    matrix = sparse.coo_array((np.ones(len(edges), np.float32), edges.T), shape=(nodes, nodes)).tocsr()
    matrix = matrix + matrix.T
    weighted = sparse.diags_array(1 / np.log(np.maximum(matrix.sum(axis=1), 2))) @ matrix
    best = []
    for first in range(0, nodes, 512):
        rows = matrix[first : first + 512]
        scores = rows @ weighted
        scores = sparse.triu(scores - scores * rows, first + 1).tocoo()
        top = np.argpartition(-scores.data, min(count, scores.nnz - 1))[:count] if scores.nnz else []
        best += zip(-scores.data[top], scores.row[top] + first, scores.col[top], strict=True)
    return [pair for _, *pair in sorted(best)[:count]]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--set", action="append", default=[])
    given = parser.parse_args()
    print("| graph | links | Adamic-Adar | seconds for links |\n|---|---|---|---|")
    for file in given.files:
        edges = read_edges(file)
        results = []
        for seed in range(given.seeds):
            hidden, shown = np.split(np.random.default_rng(seed).permutation(edges), [len(edges) // 10])
            truth = set(map(tuple, hidden))
            with tempfile.TemporaryDirectory() as folder:
                np.savetxt(f"{folder}/edges.txt", shown, fmt="%d")
                command = [PROGRAM, "--workspace", "workspace"]
                training = ["train", "deepwalk", "edges.txt", "--name", "run", *(f"--set={one}" for one in given.set)]
                subprocess.run(command + training, cwd=folder, check=True, capture_output=True)
                start = time.perf_counter()
                listing = ["links", "run", "--count", str(given.count), "--to", "links.csv"]
                subprocess.run(command + listing, cwd=folder, check=True, capture_output=True)
                seconds = time.perf_counter() - start
                own = pd.read_csv(f"{folder}/links.csv")[["source", "target"]].to_numpy()
            lists = own, adamic_adar(shown, edges.max() + 1, given.count)
            shares = [sum(tuple(sorted(pair)) in truth for pair in pairs) / given.count for pairs in lists]
            results.append([*shares, seconds])
        own, peer, seconds = np.mean(results, axis=0)
        print(f"| {file.parent.name} | {own:.3f} | {peer:.3f} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()
