#!/usr/bin/env python3
"""Trains three layers of 256 with batch norm in PyTorch Geometric, on a graph that graph_networks.py has made."""

import argparse
import json
import time
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch_geometric import transforms
from torch_geometric.data import Data
from torch_geometric.nn import GCNConv, SAGEConv

WARM_UP_EPOCHS = 2


class Network(torch.nn.Module):
    def __init__(self, model: str, inputs: int, classes: int) -> None:
        super().__init__()
        sizes = [(inputs, 256), (256, 256), (256, classes)]
        self.convolutions = torch.nn.ModuleList(
            GCNConv(*size, normalize=False) if model == "gcn" else SAGEConv(*size) for size in sizes
        )
        self.norms = torch.nn.ModuleList(torch.nn.BatchNorm1d(256) for _ in sizes[1:])

    def forward(self, rows: torch.Tensor, adjacency: torch.Tensor) -> torch.Tensor:
        for convolution, norm in zip(self.convolutions[:-1], self.norms, strict=True):
            rows = torch.dropout(norm(convolution(rows, adjacency)).relu(), 0.5, self.training)
        return self.convolutions[-1](rows, adjacency)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=("gcn", "graphsage"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("epochs", type=int)
    parser.add_argument("device", choices=("cpu", "0"))
    parser.add_argument("seed", type=int)
    given = parser.parse_args()
    warnings.simplefilter("ignore")
    torch.manual_seed(given.seed)
    torch.backends.cuda.matmul.allow_tf32 = True
    on_gpu = given.device != "cpu"
    device = torch.device("cuda" if on_gpu else "cpu")

    table = pd.read_csv(given.folder / "nodes.csv", engine="pyarrow")
    features = torch.tensor(table.filter(regex=r"^f\d").to_numpy(np.float32), device=device).contiguous()
    labels = torch.tensor(table["label"].str[1:].astype(int).to_numpy(), device=device)
    train, test = (torch.tensor(np.flatnonzero(table["split"] == name), device=device) for name in ("train", "test"))
    edges = torch.from_numpy(np.load(given.folder / "edges.npy")).long().to(device)
    steps = [transforms.ToUndirected(), *([transforms.GCNNorm()] if given.model == "gcn" else [])]
    # A CSR matrix is PyG's fastest form, and its smallest.
    prepare = transforms.Compose([*steps, transforms.ToSparseTensor(layout=torch.sparse_csr)])
    adjacency = prepare(Data(edge_index=edges, num_nodes=len(table))).adj_t
    del edges

    network = Network(given.model, features.shape[1], int(labels.max()) + 1).to(device)
    optimizer = torch.optim.Adam(network.parameters(), lr=0.01, fused=True)
    began = 0.0
    for epoch in range(given.epochs):
        if epoch == WARM_UP_EPOCHS:
            torch.get_device_module(device).synchronize()
            began = time.perf_counter()
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(network(features, adjacency)[train], labels[train]).backward()
        optimizer.step()
    torch.get_device_module(device).synchronize()
    # The first epochs count as taking the mean time of the others.
    seconds = (time.perf_counter() - began) * given.epochs / (given.epochs - WARM_UP_EPOCHS)
    with torch.no_grad():
        accuracy = (network.eval()(features, adjacency)[test].argmax(1) == labels[test]).float().mean().item()
    report = {"train_seconds": seconds, "samples": given.epochs * len(train)}
    print(json.dumps(report | {"metrics": {"accuracy": accuracy}}))


if __name__ == "__main__":
    main()
