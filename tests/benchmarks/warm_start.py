#!/usr/bin/env python3
"""Trains on nine tenths of a graph's nodes, adds the rest with the old rows frozen, and compares with a whole run."""

import argparse
import gzip
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from scoring import Embedding
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer


def micro_f1(embedding: Embedding, groups: dict[str, set[str]], old: list[str], new: list[str]) -> float:
    """Of the new nodes, by a classifier that has seen only old ones."""
    binarizer = MultiLabelBinarizer().fit(groups.values())
    known, truth = (binarizer.transform([groups[node] for node in nodes]) for nodes in (old, new))
    fitted = OneVsRestClassifier(LogisticRegression(C=5, solver="liblinear")).fit(embedding.directions(old), known)
    places = np.argsort(np.argsort(-fitted.decision_function(embedding.directions(new))))
    return float(f1_score(truth, places < truth.sum(axis=1, keepdims=True), average="micro"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", required=True)
    parser.add_argument("--device", default="auto")
    parser.add_argument("edges", type=Path, help="gzipped")
    parser.add_argument("labels", type=Path)
    given = parser.parse_args()
    groups: dict[str, set[str]] = defaultdict(set)
    for line in given.labels.read_text(encoding="utf-8").splitlines():
        groups[line.split()[0]].add(line.split()[1])
    new = set(np.random.default_rng(0).permutation(sorted(groups))[: len(groups) // 10].tolist())
    edges = gzip.decompress(given.edges.read_bytes()).decode().splitlines()

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def train(name: str, data: Path, *settings: str) -> Embedding:
            command = [given.program, "--workspace", scratch, "train", "deepwalk", str(data), "--name", name]
            command += ["--devices", given.device, "--export", str(folder / f"{name}.npy")]
            subprocess.run(
                [*command, *(f"--set={s}" for s in ("holdout=0", *settings))], check=True, capture_output=True
            )
            return Embedding(folder / f"{name}.npy")

        (folder / "old.txt").write_text("".join(f"{edge}\n" for edge in edges if new.isdisjoint(edge.split())))
        before = train("before", folder / "old.txt")
        grown = train("grown", given.edges, "start_run=before", "freeze_old=true")
        whole = train("whole", given.edges)
        old = list(before.rows)
        print("old vectors unchanged:", np.array_equal(before.values, grown.values[[grown.rows[name] for name in old]]))
        for name, embedding in (("frozen", grown), ("retrained", whole)):
            print(f"micro-F1 of the {len(new)} new nodes, {name}: {micro_f1(embedding, groups, old, sorted(new)):.3f}")


if __name__ == "__main__":
    main()
