"""The jobs of side_by_side.py: their data, each program's command, and how the results are scored.

A command prints {"train_seconds": N}, with its "samples" if it counts them. Trainyard's starts from the source files
and an empty workspace.
"""

import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import trees
from costs import Figures, apart
from networks import JOBS, PLAIN, write_pictures

HERE = Path(__file__).resolve().parent


class Lacking(Exception):
    """Why a contest cannot be held."""


@dataclass(frozen=True)
class Entrant:
    name: str
    command: Callable[[Path, int], list[str]]
    """From the file to export to, which lies in an empty folder, and a seed."""
    once: bool = False


@dataclass(frozen=True)
class Quality:
    key: str
    name: str
    tolerance: float
    """Two results are of equal quality if they differ by no more."""


@dataclass(frozen=True)
class Contest:
    title: str
    unit: str
    entrants: list[Entrant]
    """Trainyard is the first."""
    packages: Sequence[str] = ()
    quality: Quality | None = None
    score: Callable[[Path], Figures] | None = None
    """Of an export. Without it, the quality is among the "metrics" that the command prints."""
    published: str = ""
    times_training: bool = True
    """False if the programs do not mean the same work by it."""


@dataclass(frozen=True)
class Setup:
    program: str
    device: str
    data: Path
    scratch: Path
    graphvite: str | None

    @property
    def on_gpu(self) -> bool:
        return self.device != "cpu"

    def find(self, pattern: str) -> Path:
        for found in sorted(self.data.glob(pattern)):
            return found
        raise Lacking(f"{self.data} has no {pattern}")

    def made(self, name: str, write: Callable[[Path], None]) -> Path:
        """Generated data, which is kept once it is whole."""
        path = self.scratch / name
        if not path.exists():
            draft = path.with_name(f"draft-{name}")
            apart(write, draft)
            draft.rename(path)
        return path

    def trainyard(self, model: str, data: Path, *settings: str, suffix: str | None = ".npy") -> Entrant:
        def command(export: Path, seed: int) -> list[str]:
            start = [self.program, "--json", "--workspace", str(export.parent / "workspace"), "train", model, str(data)]
            exporting = ["--export", str(export.with_suffix(suffix))] if suffix else []
            return [*start, "--devices", self.device, f"--seed={seed}", *exporting, *(f"--set={s}" for s in settings)]

        return Entrant("Trainyard", command)

    def graphvite_on(self, edges: Path, epochs: int) -> Entrant:
        if self.graphvite is None or not self.on_gpu:
            raise Lacking("it needs a GPU and --graphvite")
        words = shlex.split(self.graphvite)
        return Entrant(
            "GraphVite", lambda export, _: [w.format(edges=edges, export=export, epochs=epochs) for w in words], True
        )


def script(name: str, file: str, *arguments: object) -> Entrant:
    """Among the arguments, "{export}" and "{seed}" are filled in."""

    def command(export: Path, seed: int) -> list[str]:
        filled = {"{export}": str(export), "{seed}": str(seed)}
        return [sys.executable, str(HERE / file), *(filled.get(str(word), str(word)) for word in arguments)]

    return Entrant(name, command)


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


def write_photos(count: int, folder: Path) -> None:
    from photos import write_folder

    write_folder(folder, count)


def blogcatalog(setup: Setup) -> Contest:
    edges, labels = setup.find("blogcatalog/edges.txt*"), setup.find("blogcatalog/labels.txt")
    peer = setup.graphvite_on(edges, 2000) if setup.on_gpu else script("gensim", "gensim_peer.py", edges, "{export}")
    # gensim does not reach the F1 of the defaults.
    settings = () if setup.on_gpu else ("epochs=120", "learning_rate=0.07")
    return Contest(
        "DeepWalk, BlogCatalog",
        "pairs",
        [setup.trainyard("deepwalk", edges, *settings), peer],
        () if setup.on_gpu else ["gensim"],
        Quality("micro_f1", "micro-F1", 0.005),
        partial(score_nodes, labels),
        "GraphVite's quick start: micro-F1 .391",
    )


def planted(setup: Setup) -> Contest:
    edges, held_out = setup.find("planted/edges.txt"), setup.find("planted/held_out.txt")
    ours = setup.trainyard("deepwalk", edges, "window=5", "epochs=4040", "precision=fp16")
    return Contest(
        "DeepWalk, 1.1M nodes",
        "pairs",
        [ours, setup.graphvite_on(edges, 4000)],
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
    if not setup.on_gpu and on_cpu is None:
        raise Lacking("it needs a GPU")
    batch, steps = on_cpu if on_cpu and not setup.on_gpu else (job.batch, job.steps)
    pictures = setup.made(f"{model}.npz", partial(write_pictures, job))
    settings = (*PLAIN, f"batch_size={batch}", f"steps={steps}", "learning_rate=0.01")
    entrants = [setup.trainyard(model, pictures, *settings, suffix=None), *net_peers(setup, model, batch, steps)]
    return Contest(f"{title}, batch {batch}", "pictures", entrants, ["torch"])


def jpegs(setup: Setup) -> Contest:
    """A GPU trains ResNet-50. The CPU trains next to nothing, so that the time is that of feeding it."""
    count, batch, steps = (20_000, 256, 150) if setup.on_gpu else (2_000, 64, 60)
    folder = setup.made(f"{count}-photos", partial(write_photos, count))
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
    name, dim, epochs = ("FB15k-237", 1000, 15) if setup.on_gpu else ("WN18RR", 100, 3)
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
    if setup.on_gpu:
        entrants.append(script("the same, as in the paper", *peer, "--chunk=1"))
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
    train = setup.made("train.csv", partial(trees.generate, test=test, rows=2_220_000, as_parts=False))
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


CONTESTS: dict[str, Callable[[Setup], Contest]] = {
    "blogcatalog": blogcatalog,
    "planted": planted,
    "lenet": partial(network, "lenet", "LeNet", (64, 500)),
    "resnet9": partial(network, "resnet9", "ResNet-9", None),
    "resnet18": partial(network, "resnet18", "ResNet-18", (32, 8)),
    "resnet50": partial(network, "resnet50", "ResNet-50", None),
    "jpegs": jpegs,
    "rotate": rotate,
    "trees": boosted_trees,
    "umap": umap,
}
