"""Records what PyTorch Geometric's GCNConv and SAGEConv give on a small graph, for tests/engine/gnn/pyg_test.cpp."""

import numpy as np
import torch
import torch_geometric
from harness import HERE, random_parameter, record, seeded
from torch_geometric.nn import GCNConv, SAGEConv

NODES, TRAINED, WIDTHS = 14, 10, (5, 6, 6, 3)
# The model, whether the graph is directed, and the norm.
CASES = (("gcn", False, "none"), ("gcn", True, "layer"), ("graphsage", False, "batch"), ("graphsage", True, "none"))


def edges_of(model, directed):
    """The last node has no edge. Weights have a mean of 1, where Trainyard's self-loops weigh what PyG's do."""
    pairs = [(a, b) for a in range(NODES - 1) for b in range(a)]
    edges = np.array(pairs)[seeded("edges").permutation(len(pairs))[:22]]
    if directed:
        edges = np.vstack([edges[:11], edges[11:, ::-1], [[3, 3], edges[0, ::-1]]])
    return edges, np.resize([0.5, 1.5] if model == "gcn" else [1.0], len(edges))


def run(model, directed, norm, features, labels):
    edges, weights = edges_of(model, directed)
    results = {"edges": np.column_stack([edges, weights])}
    if not directed:
        edges, weights = np.vstack([edges, edges[:, ::-1]]), np.tile(weights, 2)
    graph = [torch.tensor(edges.T.copy())] + ([torch.tensor(weights)] if model == "gcn" else [])
    parameters, x = {}, torch.tensor(features)

    def take(name, parameter):
        parameter.data = torch.tensor(random_parameter(name, parameter.shape, name.startswith("norm"))).double()
        parameters[name] = parameter

    for number in (1, 2, 3):
        has_bias = number == 3 or norm != "batch"
        layer = (GCNConv if model == "gcn" else SAGEConv)(WIDTHS[number - 1], WIDTHS[number], bias=has_bias)
        take(f"conv{number}.weight", layer.lin.weight if model == "gcn" else layer.lin_l.weight)
        if has_bias:
            take(f"conv{number}.bias", layer.bias if model == "gcn" else layer.lin_l.bias)
        if model == "graphsage":
            take(f"conv{number}.root.weight", layer.lin_r.weight)
        x = layer(x, *graph)
        if number < 3 and norm != "none":
            normalise = (torch.nn.LayerNorm if norm == "layer" else torch.nn.BatchNorm1d)(WIDTHS[number]).double()
            take(f"norm{number}.weight", normalise.weight)
            take(f"norm{number}.bias", normalise.bias)
            x = normalise(x)
        if number < 3:
            results["vectors"] = (x := x.relu()).detach().numpy()
    loss = torch.nn.functional.cross_entropy(x[:TRAINED], torch.tensor(labels[:TRAINED]))
    loss.backward()
    results |= {"outputs": x.detach().numpy(), "loss": [loss.item()]}
    for name, parameter in parameters.items():
        results |= {name: parameter.detach().numpy(), f"{name} gradient": parameter.grad.numpy()}
    return results


def main():
    features = seeded("features").standard_normal((NODES, WIDTHS[0]))
    # Standardising them again then changes nothing.
    features = (features - features.mean(0)) / features.std(0)
    labels = np.arange(NODES) % WIDTHS[-1]
    results = {"features": features}
    for model, directed, norm in CASES:
        found = run(model, directed, norm, features, labels)
        results |= {f"{model} {norm} {name}": values for name, values in found.items()}
    versions = {"torch": torch.__version__, "torch_geometric": torch_geometric.__version__}
    record(HERE / "recorded" / "pyg_layers.json", versions, results)


if __name__ == "__main__":
    main()
