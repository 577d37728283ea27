#!/usr/bin/env python3
"""DeepWalk with gensim, as a peer: gensim_peer.py EDGES EXPORT.npy

The settings are the quickest of those tried that come near its best F1 on BlogCatalog. The walks are drawn with NumPy
and passed as lists: through `corpus_file`, the same walks score lower.
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec

WALKS_PER_NODE = 30
WALK_LENGTH = 40


def draw_walks(names: np.ndarray, ends: np.ndarray) -> list[list[str]]:
    arcs = np.concatenate([ends, ends[:, ::-1]])
    neighbours = arcs[np.argsort(arcs[:, 0]), 1]
    degrees = np.bincount(arcs[:, 0])
    firsts = np.cumsum(degrees) - degrees
    words = names.astype(object)
    random = np.random.default_rng(0)
    walks: list[list[str]] = []
    for _ in range(WALKS_PER_NODE):
        steps = [random.permutation(len(names))]
        while len(steps) < WALK_LENGTH:
            steps.append(neighbours[firsts[steps[-1]] + random.integers(degrees[steps[-1]])])
        walks += words[np.stack(steps, axis=1)].tolist()
    return walks


def main(edge_file: Path, export: Path) -> None:
    names, ends = np.unique(np.loadtxt(edge_file, dtype=str, usecols=(0, 1)), return_inverse=True)
    start = time.perf_counter()
    model = Word2Vec(
        draw_walks(names, ends.reshape(-1, 2)),
        vector_size=128,
        window=3,
        alpha=0.04,
        sample=3e-4,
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
