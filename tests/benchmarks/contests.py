"""The jobs of side_by_side.py: their data, each program's command, and how the results are scored."""

import importlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import trees
from costs import Figures
from entrants import HERE, Contest, Entrant, Quality, Setup, script
from networks import JOBS, PLAIN, write_pictures


def call(name: str, *arguments: object) -> Any:
    module, function = name.split(".")
    return getattr(importlib.import_module(module), function)(*arguments)


def later(name: str, *arguments: object) -> Callable[[Path], Any]:
    """As partial(), for a "module.function" that is imported in the process that calls it. This one must stay small."""
    return partial(call, name, *arguments)


# The scorers are imported in the process that runs them.


def score_nodes(labels: Path, export: Path) -> Figures:
    from scoring import Embedding, node_f1

    return node_f1(Embedding(export), labels)


def score_links(held_out: Path, export: Path) -> Figures:
    from scoring import Embedding, link_auc

    return link_auc(Embedding(export), held_out)


def score_rotations(folder: Path, export: Path) -> Figures:
    from rotate_peer import filtered_mrr

    return {"mrr": filtered_mrr(folder, export)}


def score_map(folder: Path, export: Path) -> Figures:
    import numpy as np
    from maps import accuracy, read_idx

    return {"accuracy": accuracy(np.load(export), read_idx(folder, "labels", 8))}


def blogcatalog(setup: Setup) -> Contest:
    edges, labels = (setup.find("blogcatalog/edges.txt*"), setup.find("blogcatalog/labels.txt"))
    peers = setup.graphvite_on(edges, 2000) if setup.on_gpu else [script("gensim", "gensim_peer.py", edges, "{export}")]
    # gensim does not reach the F1 of the defaults.
    settings = () if setup.on_gpu else ("epochs=120", "learning_rate=0.07")
    return Contest(
        "DeepWalk, BlogCatalog",
        "pairs",
        [setup.trainyard("deepwalk", edges, *settings), *peers],
        () if setup.on_gpu else ["gensim"],
        Quality("micro_f1", "micro-F1", 0.005),
        partial(score_nodes, labels),
        "GraphVite's quick start: micro-F1 .391",
    )


def planted(setup: Setup) -> Contest:
    epochs = setup.size(4000, None, 2)
    edges, held_out = (setup.find("planted/edges.txt"), setup.find("planted/held_out.txt"))
    ours = setup.trainyard("deepwalk", edges, "window=5", f"epochs={epochs}")
    return Contest(
        "DeepWalk, 1.1M nodes",
        "pairs",
        [ours, *setup.graphvite_on(edges, epochs)],
        quality=Quality("link_auc", "link AUC", 0.003),
        score=partial(score_links, held_out),
        published="GraphVite, on Youtube with 4 V100s: 71 s",
    )


def net_peers(setup: Setup, *arguments: object) -> list[Entrant]:
    start = ("net_peer.py", "--device", setup.device, *arguments)
    return [script("PyTorch", *start), script("PyTorch, compiled", *start, "--compile")]


def network(model: str, title: str, on_cpu: tuple[int, int] | None, setup: Setup) -> Contest:
    """`on_cpu` is the batch and the steps there."""
    job = JOBS[model]
    batch, steps = setup.size((job.batch, job.steps), on_cpu, (2, 4))
    pictures = setup.made(f"{model}.npz", partial(write_pictures, job))
    settings = (*PLAIN, f"batch_size={batch}", f"steps={steps}", "learning_rate=0.01")
    entrants = [setup.trainyard(model, pictures, *settings, suffix=None), *net_peers(setup, model, batch, steps)]
    return Contest(f"{title}, batch {batch}", "pictures", entrants, ["torch"])


def jpegs(setup: Setup) -> Contest:
    """A GPU trains ResNet-50. The CPU trains next to nothing, so that the time is that of feeding it."""
    count, batch, steps = setup.size((10_000, 256, 150), (2_000, 64, 60), (40, 4, 4))
    folder = setup.made(f"{count}-photos", later("photos.write_folder", count))
    settings = ["holdout=0", "resident_mib=0", "image_size=224", "flip=true", "min_crop_area=0.25", "solver=sgd"]
    settings += ["whole_picture=false"]
    settings += ["input_mean=128", "input_deviation=64", f"batch_size={batch}", f"steps={steps}", "learning_rate=0.01"]
    if setup.on_gpu:
        ours = setup.trainyard("resnet50", folder, *settings, suffix=None)
        peers = net_peers(setup, "resnet50", batch, steps, "--jpegs", folder)
        return Contest("ResNet-50 from JPEGs", "pictures", [ours, *peers], ["torch", "torchvision"])
    ours = setup.trainyard("caffe", folder, *settings, f"net_file={HERE / 'mean_colour.prototxt'}", suffix=None)
    peer = net_peers(setup, "mean_colour", batch, steps, "--jpegs", folder)[0]
    return Contest("Feeding JPEGs", "pictures", [ours, peer], ["torch", "torchvision"])


def rotate(setup: Setup) -> Contest:
    name, dim, epochs = setup.size(("FB15k-237", 1000, 15), ("WN18RR", 100, 3), ("WN18RR", 16, 1))
    # PyTorch's Adam also moves the rows that a batch lacks, which on WN18RR is nearly all. So its rate goes further.
    our_rate, peer_rate = (0.0008, 0.0008) if setup.on_gpu else (0.02, 0.01)
    folder = setup.find(name.lower())
    schedule = (f"dim={dim}", f"epochs={epochs}")
    peer = ("rotate_peer.py", folder, "{export}", "--device", setup.device, "--seed", "{seed}")
    peer += (*(f"--{setting}" for setting in schedule), f"--learning_rate={peer_rate}")
    entrants = [
        setup.trainyard("rotate", folder, "batch_size=512", *schedule, f"learning_rate={our_rate}"),
        script("PyTorch, compiled, sharing negatives", *peer, "--chunk=128"),
    ]
    return Contest(
        f"RotatE, {name}",
        "triples",
        entrants,
        ["torch"],
        Quality("mrr", "MRR", 0.005),
        partial(score_rotations, folder),
        "LibKGE: MRR .333" if setup.on_gpu else "",
    )


def boosted_trees(setup: Setup) -> Contest:
    test = setup.scratch / "test.csv"
    rows = setup.size(2_220_000, 2_220_000, 2_000)
    train = setup.made(f"{rows}-rows.csv", partial(trees.generate, test=test, rows=rows, as_parts=False))
    peer = script("pandas and XGBoost", "trees.py", "--as-peer-on", train, "--device", setup.device, "--peer", "c")
    as_in_xgboost = ("epochs=100", "learning_rate=0.3", "patience=0", "subsample=1", "colsample_bytree=1")
    ours = setup.trainyard("trees", train, f"validation={test}", *as_in_xgboost, suffix=".ubj")
    return Contest("100 trees, a 2 GB CSV", "", [ours, peer], ["pandas", "xgboost"], Quality("auc", "AUC", 0.002))


def umap(setup: Setup) -> Contest:
    folder = setup.find("fashion-mnist")
    return Contest(
        "UMAP, Fashion-MNIST",
        "",
        [setup.trainyard("umap", folder), script("umap-learn", "umap_peer.py", folder, "{export}")],
        ["umap-learn"],
        Quality("accuracy", "accuracy", 0.01),
        partial(score_map, folder),
        "GraphVite's LargeVis, on MNIST with 4 V100s: 13.9 s",
        times_training=False,
    )


def text(model: str, title: str, steps_on_gpu: int, on_cpu: tuple[int, int] | None, setup: Setup) -> Contest:
    """`on_cpu` is the batch and the steps there."""
    batch, steps = setup.size((256, steps_on_gpu), on_cpu, (4, 3))
    tested = setup.size(2000, 200, 20)
    base = setup.made(model, later("stand_ins.write_text_model", model))
    pairs = setup.made(f"{batch * steps}-pairs.csv", later("stand_ins.write_pairs", batch * steps, tested))
    ours = setup.trainyard("text", pairs, f"base={base}", f"batch_size={batch}", "epochs=1", "holdout=0", suffix=None)
    name = "PyTorch, packed and compiled" if setup.on_gpu else "PyTorch, packed"
    peer = script(name, "text_peer.py", base, pairs, batch, "--device", setup.device, "--seed", "{seed}")
    return Contest(f"{title}, batch {batch}", "pairs", [ours, peer], ["torch"], Quality("ndcg_at_10", "nDCG", 0.02))


def vision(model: str, title: str, epochs_on_gpu: int, on_cpu: tuple[int, int, int] | None, setup: Setup) -> Contest:
    """`on_cpu` is the batch, the pictures and the epochs there."""
    batch, count, epochs = setup.size((128, 1280, epochs_on_gpu), on_cpu, (5, 10, 1))
    base = setup.made(model, later("stand_ins.write_picture_model", model))
    pictures = setup.made(f"{count}-tinted.npz", later("stand_ins.write_tinted_pictures", count, max(10, count // 5)))
    work = ("tuning=full", f"batch_size={batch}", f"epochs={epochs}", "holdout=0", "test_only=true")
    ours = setup.trainyard("vision", pictures, f"base={base}", *work, suffix=None)
    name = "timm, compiled" if setup.on_gpu else "timm"
    peer = script(name, "timm_peer.py", base, pictures, batch, epochs, "--device", setup.device, "--seed", "{seed}")
    quality = Quality("accuracy", "accuracy", 0.02)
    return Contest(f"{title}, batch {batch}", "pictures", [ours, peer], ["torch", "timm"], quality)


def graph_network(model: str, title: str, size_on_gpu: str, epochs_on_gpu: int, setup: Setup) -> Contest:
    size, epochs = setup.size((size_on_gpu, epochs_on_gpu), ("small", 30), ("small", 3))
    folder = setup.made(f"{size}-graph", later("graph_networks.make_graph", size))
    # These make the net the peer's, and an epoch one step on all training nodes.
    work = ["--preset=ogb", "validation_share=0", "batch_size=0", f"epochs={epochs}"]
    work += ["self_path=never"] if model == "gcn" else []
    ours = setup.trainyard(model, folder / "edges.npy", f"nodes={folder / 'nodes.csv'}", *work, suffix=None)
    peer = script("PyTorch Geometric", "pyg_peer.py", model, folder, epochs, setup.device, "{seed}")
    where = "20,000 nodes" if size == "small" else f"the size of ogbn-{size}"
    quality = Quality("accuracy", "accuracy", 0.01)
    return Contest(f"{title}, {where}", "nodes", [ours, peer], ["torch", "torch-geometric"], quality)


def recommender(setup: Setup) -> Contest:
    count = setup.size(10_000_000, 1_000_000, 50_000)
    folder = setup.made(f"{count}-interactions", later("recommender.write_data", count))
    training = setup.trainyard("recommender", folder / "interactions.csv", "--name=run", suffix=None)

    def listing(export: Path) -> list[str]:
        return [*setup.program_for(export), "recommend", "run", "--to", str(export.with_suffix(".csv"))]

    peer = script("implicit, on the CPU", "recommender.py", "peer", folder, "{export}", "{seed}")
    return Contest(
        f"Top 20s from {count / 1e6:g}M interactions",
        "",
        [replace(training, then=listing), peer],
        ["implicit"],
        Quality("recall", "recall", 0.002),
        later("recommender.score", folder),
        times_training=False,
    )


CONTESTS: dict[str, Callable[[Setup], Contest]] = {
    "blogcatalog": blogcatalog,
    "planted": planted,
    "lenet": partial(network, "lenet", "LeNet", (64, 500)),
    "resnet9": partial(network, "resnet9", "ResNet-9", None),
    "resnet18": partial(network, "resnet18", "ResNet-18", (32, 8)),
    "resnet50": partial(network, "resnet50", "ResNet-50", None),
    "jpegs": jpegs,
    "minilm": partial(text, "minilm", "MiniLM-L6", 300, (32, 20)),
    "bert": partial(text, "bert", "BERT-base", 100, None),
    "vit": partial(vision, "vit", "ViT-B/16", 16, None),
    "dinov2": partial(vision, "dinov2", "DINOv2-S/14", 12, (16, 80, 2)),
    "gcn": partial(graph_network, "gcn", "GCN", "products", 25),
    "graphsage": partial(graph_network, "graphsage", "GraphSAGE", "arxiv", 200),
    "recommender": recommender,
    "rotate": rotate,
    "trees": boosted_trees,
    "umap": umap,
}
