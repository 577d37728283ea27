#!/usr/bin/env python3
"""Measures gcn and graphsage without a peer, and generates the graphs of side_by_side.py.

With --planetoid it measures the defaults, on a table whose test labels it blanks and then scores itself. With --cap it
trains a graph of the size of ogbn-products on GPU 0, within that much memory.
"""

import argparse
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from costs import apart, run_for_report
from pyarrow import csv

# Nodes, edges, features and classes. The last two are those of ogbn-arxiv and ogbn-products.
SIZES = {
    "small": (20_000, 140_000, 128, 40),
    "arxiv": (169_343, 1_166_243, 128, 40),
    "products": (2_449_029, 61_859_140, 100, 47),
}
MODELS = ("gcn", "graphsage")


def write_table(table: pa.Table, file: Path) -> None:
    def spelled(first: int) -> pa.Buffer:
        text = pa.BufferOutputStream()
        csv.write_csv(table.slice(first, 10_000), text, csv.WriteOptions(include_header=first == 0))
        return text.getvalue()

    with ThreadPoolExecutor(os.cpu_count()) as threads, file.open("wb") as out:
        out.writelines(threads.map(spelled, range(0, len(table), 10_000)))


def make_graph(size: str, folder: Path) -> None:
    """Degrees are skewed, and 70% of the edges stay within a community, which has one class. The ids are shuffled."""
    nodes, edges, width, classes = SIZES[size]
    community, parts = 500, 64
    random = np.random.default_rng(1)
    ids = random.permutation(nodes)
    labels = (np.argsort(ids) // community) % classes

    def some_edges(own: np.random.Generator) -> np.ndarray:
        count = edges // parts
        sources, far = ((own.random(count) ** 1.5 * nodes).astype(np.int32) for _ in range(2))
        near = np.minimum(sources - sources % community + own.integers(community, size=count), nodes - 1)
        pairs = ids[np.stack([sources, np.where(own.random(count) < 0.7, near, far)])]
        return pairs.min(0) * nodes + pairs.max(0)

    def feature(own: np.random.Generator) -> np.ndarray:
        means = 0.07 * own.standard_normal(classes, np.float32)
        return (own.standard_normal(nodes, np.float32) + means[labels]).round(2)

    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        drawn, features = (threads.map(some_edges, random.spawn(parts)), threads.map(feature, random.spawn(width)))
        keys = np.sort(np.concatenate(list(drawn)))
        # A repeated edge would weigh double in Trainyard, and once in PyG.
        keys = keys[np.diff(keys, prepend=-1) > 0]
        np.save(folder / "edges.npy", np.stack(np.divmod(keys, nodes), dtype=np.int32))
    columns = {"node": np.arange(nodes), "label": pa.array([f"c{label}" for label in range(classes)]).take(labels)}
    columns["split"] = pa.array(["train", "test"]).take((random.random(nodes) >= 0.9).astype(np.int8))
    columns |= {f"f{at}": values for at, values in enumerate(features)}
    write_table(pa.table(columns), folder / "nodes.csv")


def trainyard_in(given: argparse.Namespace, folder: Path) -> list[str]:
    return [given.program, "--json", "--workspace", str(folder / "workspace")]


def training(given: argparse.Namespace, folder: Path, model: str, edges: Path, nodes: Path) -> list[str]:
    return [*trainyard_in(given, folder), "train", model, str(edges), f"--set=nodes={nodes}", "--devices", given.device]


def train_capped(given: argparse.Namespace, folder: Path) -> None:
    apart(make_graph, "products", folder)
    for model in MODELS:
        command = training(given, folder, model, folder / "edges.npy", folder / "nodes.csv")
        command += ["--preset=ogb", "--set=validation_share=0", *(["--set=self_path=never"] if model == "gcn" else [])]
        _, run = run_for_report([*command, "--set=epochs=2", "--gpu-memory", given.cap])
        figures = f"{run['train_seconds'] / 2:.2f} s an epoch | {run['peak_bytes'] / 2**30:.2f} GiB on the GPU"
        print(f"{model} | {figures} | accuracy {run['metrics']['accuracy']:.3f}", flush=True)


def score_defaults(given: argparse.Namespace, folder: Path) -> None:
    table = pd.read_csv(next(given.planetoid.glob("nodes.csv*")), dtype=str)
    tested = table["split"] == "test"
    nodes, predictions = folder / "nodes.csv", folder / "predictions.csv"
    table.assign(label=table["label"].mask(tested)).to_csv(nodes, index=False)
    for model in MODELS:
        scores, seconds = [], []
        for seed in range(1, 6):
            command = training(given, folder, model, given.planetoid / "edges.txt", nodes)
            cost, run = run_for_report([*command, "--seed", str(seed)])
            run_for_report([*trainyard_in(given, folder), "predict", run["name"], str(nodes), "--to", str(predictions)])
            scores.append((pd.read_csv(predictions, dtype=str)["prediction"] == table["label"])[tested].mean())
            seconds.append(cost["whole_s"])
            predictions.unlink()
        each = " ".join(f"{score:.3f}" for score in scores)
        print(f"{model} | test accuracy {np.mean(scores):.4f} ({each}) | whole {np.mean(seconds):.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--cap", metavar="SIZE")
    job.add_argument("--planetoid", type=Path, metavar="FOLDER", help="with edges.txt and nodes.csv or nodes.csv.gz")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        (train_capped if given.cap else score_defaults)(given, Path(folder))


if __name__ == "__main__":
    main()
