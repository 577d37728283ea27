#!/usr/bin/env python3
"""Projects a folder of IDX pictures with Trainyard and with umap-learn, and scores both maps alike."""

import argparse
import gzip
import subprocess
import tempfile
import time
from importlib import metadata
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.neighbors import NearestNeighbors


def read_idx(folder: Path, part: str, header: int) -> NDArray[np.uint8]:
    files = [next(folder.glob(f"{split}-{part}*")) for split in ("train", "t10k")]
    return np.concatenate(
        [np.frombuffer(gzip.decompress(file.read_bytes()), np.uint8, offset=header) for file in files]
    )


def read_pixels(folder: Path) -> NDArray[np.float32]:
    return read_idx(folder, "images", 16).reshape(-1, 28 * 28).astype(np.float32)


def accuracy(places: NDArray[np.float32], labels: NDArray[np.uint8]) -> float:
    """How often a point has the label of most of its ten nearest."""
    nearest = NearestNeighbors(n_neighbors=10).fit(places).kneighbors(return_distance=False)
    votes = np.eye(labels.max() + 1, dtype=np.int8)[labels[nearest]].sum(axis=1)
    return float((votes.argmax(axis=1) == labels).mean())


def umap_learn(folder: Path) -> tuple[NDArray[np.float32], float]:
    """Its map, and the seconds without loading and compiling."""
    import umap

    pixels = read_pixels(folder)
    umap.UMAP().fit_transform(pixels[:5000])
    began = time.perf_counter()
    return umap.UMAP().fit_transform(pixels), time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", required=True)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--no-peer", action="store_true")
    given = parser.parse_args()
    labels = read_idx(given.data, "labels", 8)
    with tempfile.TemporaryDirectory() as folder:
        trainyard = [given.program, "--workspace", folder]
        subprocess.run([*trainyard, "data", "add", given.data, "--name", "pictures"], check=True, capture_output=True)
        for model in ("umap", "largevis"):
            began = time.perf_counter()
            command = ["train", model, "pictures", "--devices", given.device, "--export", f"{folder}/map.npy"]
            subprocess.run([*trainyard, *command], check=True, capture_output=True)
            seconds = time.perf_counter() - began
            print(f"| Trainyard {model} | {seconds:.3g} s | {accuracy(np.load(f'{folder}/map.npy'), labels):.3f} |")
    if not given.no_peer:
        places, seconds = umap_learn(given.data)
        print(f"| umap-learn {metadata.version('umap-learn')} | {seconds:.3g} s | {accuracy(places, labels):.3f} |")


if __name__ == "__main__":
    main()
