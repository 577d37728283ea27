#!/usr/bin/env python3
"""Scores an export without Trainyard's code, so that peers are judged alike: scoring.py nodes|links X.npy FILE"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, roc_auc_score

SPLITS = 3
TRAINING_SHARE = 0.2


class Embedding:
    """X.npy, with X.names.txt beside it."""

    def __init__(self, file: Path) -> None:
        self.values = np.load(file, mmap_mode="r")
        names = file.with_suffix(".names.txt").read_text(encoding="utf-8").splitlines()
        self.rows = {name: row for row, name in enumerate(names)}

    def directions(self, names: list[str]) -> NDArray[np.float64]:
        picked = self.values[[self.rows[name] for name in names]].astype(np.float64)
        unit: NDArray[np.float64] = picked / np.linalg.norm(picked, axis=1, keepdims=True)
        return unit


def node_f1(embedding: Embedding, label_file: Path) -> dict[str, float]:
    """The DeepWalk paper's protocol: a logistic regression a label, and each node gets as many labels as it has."""
    groups = defaultdict(set)
    for line in label_file.read_text(encoding="utf-8").splitlines():
        node, label = line.split()
        groups[node].add(label)
    labels = sorted(set().union(*groups.values()))
    truth = np.array([[label in own for label in labels] for own in groups.values()])
    features = embedding.directions(list(groups))
    totals = {"micro": 0.0, "macro": 0.0}
    for split in range(SPLITS):
        shuffled = np.random.RandomState(split).permutation(len(truth))
        cut = int(TRAINING_SHARE * len(truth))
        seen, unseen = shuffled[:cut], shuffled[cut:]
        margins = np.full(truth.shape, -np.inf)
        for column in np.flatnonzero(truth[seen].any(axis=0)):
            fitted = LogisticRegression(C=5, solver="liblinear").fit(features[seen], truth[seen, column])
            margins[:, column] = fitted.decision_function(features)
        guess = np.zeros_like(truth)
        for row in unseen:
            guess[row, np.argsort(-margins[row])[: truth[row].sum()]] = True
        for mean in totals:
            totals[mean] += f1_score(truth[unseen], guess[unseen], average=mean, zero_division=0)
    return {f"{mean}_f1": total / SPLITS for mean, total in totals.items()}


def link_auc(embedding: Embedding, held_out_file: Path) -> dict[str, float]:
    """Ranks each held-out edge, by cosine, against its source paired with the target of the edge before it."""
    edges = [line.split() for line in held_out_file.read_text(encoding="utf-8").splitlines()]
    edges = [edge for edge in edges if all(node in embedding.rows for node in edge)]
    sources, targets = (embedding.directions(list(side)) for side in zip(*edges, strict=True))
    real = np.einsum("ij,ij->i", sources, targets)
    mixed = np.einsum("ij,ij->i", sources[1:], targets[:-1])
    return {"link_auc": float(roc_auc_score([True] * len(real) + [False] * len(mixed), [*real, *mixed]))}


if __name__ == "__main__":
    task, export, answers = sys.argv[1:]
    print(json.dumps({"nodes": node_f1, "links": link_auc}[task](Embedding(Path(export)), Path(answers))))
