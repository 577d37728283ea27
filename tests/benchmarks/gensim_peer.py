#!/usr/bin/env python3
"""DeepWalk with gensim, as a peer for compare.py: gensim_peer.py EDGES EXPORT.npy

80 walks of 40 nodes from each node, window 10 and 5 negatives, on every core. The walks are drawn with NumPy and
read from a file, which is gensim's fastest input.
"""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec

WALKS_PER_NODE = 80
WALK_LENGTH = 40


def write_walks(edge_file: Path, walk_file: Path) -> None:
    names, ends = np.unique(np.loadtxt(edge_file, dtype=str, usecols=(0, 1)), return_inverse=True)
    ends = ends.reshape(-1, 2)
    arcs = np.concatenate([ends, ends[:, ::-1]])
    neighbours = arcs[np.argsort(arcs[:, 0]), 1]
    degrees = np.bincount(arcs[:, 0])
    firsts = np.cumsum(degrees) - degrees
    words = names.astype(object)
    random = np.random.default_rng(0)
    with walk_file.open("w", encoding="utf-8") as out:
        for _ in range(WALKS_PER_NODE):
            steps = [random.permutation(len(names))]
            while len(steps) < WALK_LENGTH:
                steps.append(neighbours[firsts[steps[-1]] + random.integers(degrees[steps[-1]])])
            out.writelines(" ".join(walk) + "\n" for walk in words[np.stack(steps, axis=1)].tolist())


def main(edge_file: Path, export: Path) -> None:
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        walk_file = Path(folder, "walks.txt")
        write_walks(edge_file, walk_file)
        model = Word2Vec(
            corpus_file=str(walk_file),
            vector_size=128,
            window=10,
            sg=1,
            negative=5,
            min_count=0,
            epochs=1,
            workers=len(os.sched_getaffinity(0)),
        )
    seconds = time.perf_counter() - start
    np.save(export, model.wv.vectors)
    export.with_suffix(".names.txt").write_text("\n".join(model.wv.index_to_key) + "\n", encoding="utf-8")
    print(json.dumps({"train_seconds": seconds}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
