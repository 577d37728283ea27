#!/usr/bin/env python3
"""Times full-batch epochs of gcn and graphsage beside PyTorch Geometric, on generated graphs of known sizes.

On a GPU: graph_networks.py --device 0 --sizes arxiv products --cap 8GiB
With --planetoid it measures the defaults instead, on a table whose test labels it blanks and then scores itself.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from costs import Figures, apart, run_for_report

# Nodes, edges, features and classes. The last two are those of ogbn-arxiv and ogbn-products.
SIZES = {
    "small": (20_000, 140_000, 128, 40),
    "arxiv": (169_343, 1_166_243, 128, 40),
    "products": (2_449_029, 61_859_140, 100, 47),
}
MODELS = ("gcn", "graphsage")


def make_graph(size: str, folder: Path) -> None:
    """Degrees are skewed, and 70% of the edges stay within a community, which has one class. The ids are shuffled."""
    nodes, edges, width, classes = SIZES[size]
    community = 500
    random = np.random.default_rng(1)
    sources, far = ((random.random(edges) ** 1.5 * nodes).astype(np.int32) for _ in range(2))
    near = np.minimum(sources - sources % community + random.integers(community, size=edges), nodes - 1)
    ids = random.permutation(nodes).astype(np.int32)
    pairs = ids[np.stack([sources, np.where(random.random(edges) < 0.7, near, far)])]
    # A repeated edge would weigh double in Trainyard, and once in PyG.
    keys = np.sort(pairs.min(0).astype(np.int64) * nodes + pairs.max(0))
    keys = keys[np.diff(keys, prepend=-1) > 0]
    np.save(folder / "edges.npy", np.stack(np.divmod(keys, nodes)).astype(np.int32))
    labels = (np.argsort(ids) // community) % classes
    features = random.standard_normal((nodes, width), np.float32)
    features += 0.07 * random.standard_normal((classes, width), np.float32)[labels]
    names = {"node": np.arange(nodes), "label": np.char.add("c", labels.astype(str))}
    splits = {"split": np.where(random.random(nodes) < 0.9, "train", "test")}
    table = pd.concat([pd.DataFrame(names | splits), pd.DataFrame(features).add_prefix("f")], axis=1)
    table.to_parquet(folder / "nodes.parquet", row_group_size=100_000)


def trainyard_in(given: argparse.Namespace, folder: Path) -> list[str]:
    return [given.program, "--json", "--workspace", str(folder / "workspace")]


def training(given: argparse.Namespace, folder: Path, model: str, edges: Path, nodes: Path) -> list[str]:
    return [*trainyard_in(given, folder), "train", model, str(edges), f"--set=nodes={nodes}", "--devices", given.device]


def show(title: str, cost: Figures, run: dict[str, Any], epochs: int, on_gpu: bool) -> float:
    milliseconds = 1000 * run["train_seconds"] / epochs
    memory = f"{run['peak_bytes'] / 2**30:.2f} GiB on the GPU" if on_gpu else f"{cost['host_gib']:.2f} GiB resident"
    quality = f"accuracy {run['metrics']['accuracy']:.3f}"
    print(title, f"{milliseconds:.1f} ms an epoch", memory, quality, f"whole {cost['whole_s']:.1f} s", sep=" | ")
    return milliseconds


def time_epochs(given: argparse.Namespace, size: str, folder: Path) -> None:
    apart(make_graph, size, folder)
    on_gpu = given.device != "cpu"
    epochs = given.epochs or (50 if on_gpu else 20)
    for model in MODELS:
        command = training(given, folder, model, folder / "edges.npy", folder / "nodes.parquet")
        command += ["--preset=ogb", "--set=validation_share=0", *(["--set=self_path=never"] if model == "gcn" else [])]
        cost, run = run_for_report([*command, f"--set=epochs={epochs}", "--set=batch_size=0"])
        ours = show(f"{size} {model} Trainyard", cost, run, epochs, on_gpu)
        peer = [sys.executable, str(Path(__file__).with_name("pyg_peer.py")), model, str(folder), str(epochs)]
        cost, run = run_for_report([*peer, given.device])
        theirs = show(f"{size} {model} PyG", cost, run, run["step"], on_gpu)
        print(f"{size} {model}: an epoch takes {ours / theirs:.2f} of PyG's time", flush=True)
        if given.cap:
            cost, run = run_for_report([*command, "--set=epochs=2", "--gpu-memory", given.cap])
            show(f"{size} {model} within {given.cap}, in {run['step']} steps", cost, run, 2, on_gpu)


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
    parser.add_argument("--sizes", nargs="+", choices=list(SIZES), default=["small"])
    parser.add_argument("--epochs", type=int, help="at least 3; otherwise 50 on a GPU and 20 on the CPU")
    parser.add_argument("--cap", metavar="SIZE", help="also train within this much GPU memory")
    parser.add_argument("--planetoid", type=Path, metavar="FOLDER", help="with edges.txt and nodes.csv or nodes.csv.gz")
    given = parser.parse_args()
    for size in [None] if given.planetoid else given.sizes:
        with tempfile.TemporaryDirectory() as folder:
            time_epochs(given, size, Path(folder)) if size else score_defaults(given, Path(folder))


if __name__ == "__main__":
    main()
