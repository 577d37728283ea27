#!/usr/bin/env python3
"""RotatE in compiled PyTorch, as a peer for side_by_side.py, and the scoring of any program's RotatE export.

It has Trainyard's loss and schedule: a step asks for both ends of 512 triples, against 256 negatives. With --chunk 1
each question has negatives of its own, as in Sun et al. (2019). Compiling does not count as training. On a GPU a
step is one CUDA graph.
"""

import argparse
import gzip
import json
import math
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from replay import warmed_up
from torch import Tensor
from torch.nn.functional import logsigmoid

BATCH = 512
NEGATIVES = 256
MARGIN = 9


def read_split(folder: Path, split: str) -> list[list[str]]:
    file = next(folder.glob(f"{split}.txt*"))
    with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8") as lines:
        return [line.split() for line in lines if line.strip()]


def questions_of(triples: list[list[str]], entities: list[str], relations: list[str]) -> Tensor:
    """Two rows a triple: the given entity, the relation, 1 if it is followed backwards, and the answer."""
    entity, relation = ({name: row for row, name in enumerate(names)} for names in (entities, relations))
    rows = [(entity[head], relation[name], entity[tail]) for head, name, tail in triples]
    return torch.tensor([[(head, by, 0, tail), (tail, by, 1, head)] for head, by, tail in rows])


def query_keys(questions: Tensor, relations: int) -> Tensor:
    return (questions[..., 0] * relations + questions[..., 1]) * 2 + questions[..., 2]


def among(known: Tensor, keys: Tensor) -> Tensor:
    """`known` is sorted."""
    return known[torch.searchsorted(known, keys).clamp_max(len(known) - 1)] == keys


def turned(given: Tensor, cosines: Tensor, sines: Tensor, backwards: Tensor) -> tuple[Tensor, Tensor]:
    real, imaginary = given.chunk(2, -1)
    sines = sines * (1 - 2 * backwards[..., None])
    return real * cosines - imaginary * sines, real * sines + imaginary * cosines


def distances(real: Tensor, imaginary: Tensor, candidates: Tensor) -> Tensor:
    across, up = candidates.chunk(2, -1)
    return ((real - across).square() + (imaginary - up).square() + 1e-12).sqrt().sum(-1)


def loss_of(entities: Tensor, angles: Tensor, asked: Tensor, drawn: Tensor, true: Tensor, weights: Tensor) -> Tensor:
    """`asked` is chunks x questions x 4, and `drawn` is chunks x negatives."""
    angle = angles[asked[..., 1]]
    real, imaginary = turned(entities[asked[..., 0]], angle.cos(), angle.sin(), asked[..., 2])
    right = MARGIN - distances(real, imaginary, entities[asked[..., 3]])
    wrong = MARGIN - distances(real[:, :, None], imaginary[:, :, None], entities[drawn][:, None])
    hardness = wrong.detach().masked_fill(true, -1e9).softmax(-1)
    return -(weights * (logsigmoid(right) + (hardness * logsigmoid(-wrong)).sum(-1))).sum() / weights.sum()


def stepper(
    entities: Tensor, scaled_angles: Tensor, scale: float, train: Tensor, chunk: int
) -> Callable[[Tensor], None]:
    """The function leaves the gradient of those triples in the two tables."""
    keys = query_keys(train, len(scaled_angles))
    known = (keys * len(entities) + train[..., 3]).flatten().sort().values
    _, query, counts = keys.unique(return_inverse=True, return_counts=True)
    rarity = (counts[query] + 3).sum(1, keepdim=True).rsqrt().expand(-1, 2)
    compiled = torch.compile(loss_of)

    def step(rows: Tensor) -> None:
        asked = train[rows].view(-1, chunk, 4)
        drawn = torch.randint(len(entities), (len(asked), NEGATIVES), device=train.device)
        true = among(known, keys[rows].view(-1, chunk, 1) * len(entities) + drawn[:, None])
        entities.grad = scaled_angles.grad = None
        compiled(entities, scaled_angles * scale, asked, drawn, true, rarity[rows].view(-1, chunk)).backward()

    return step


def save(file: Path, names: list[str], rows: Tensor) -> None:
    np.save(file, rows.detach().cpu().numpy())
    file.with_suffix(".names.txt").write_text("\n".join(names) + "\n", encoding="utf-8")


@torch.no_grad()
def filtered_mrr(folder: Path, export: Path) -> float:
    """Of both ends of each test triple, among all entities, with ties at their mean rank."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    files = (export, export.with_suffix(".relations.npy"))
    entities, relations = (torch.from_numpy(np.load(file)).to(device) for file in files)
    names = [file.with_suffix(".names.txt").read_text(encoding="utf-8").splitlines() for file in files]
    splits = [questions_of(read_split(folder, split), *names).to(device) for split in ("train", "valid", "test")]
    every = torch.cat(splits)
    known = (query_keys(every, len(relations)) * len(entities) + every[..., 3]).flatten().sort().values
    compiled = torch.compile(distances)
    ranks = []
    for asked in splits[2].view(-1, 4).split(64):
        real, imaginary = turned(entities[asked[:, 0]], *relations[asked[:, 1]].chunk(2, -1), asked[:, 2])
        far = compiled(real[:, None], imaginary[:, None], entities[None])
        own = far.gather(1, asked[:, 3:])
        candidates = torch.arange(len(entities), device=device)
        far[among(known, query_keys(asked, len(relations))[:, None] * len(entities) + candidates)] = math.inf
        ranks.append(1 + (far < own).sum(1) + (far == own).sum(1) / 2)
    return torch.cat(ranks).reciprocal().mean().item() if entities.isfinite().all() else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("export", type=Path)
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    for key in ("dim", "epochs", "chunk", "seed"):
        parser.add_argument(f"--{key}", type=int, required=True)
    parser.add_argument("--learning_rate", type=float, required=True)
    given = parser.parse_args()
    device = "cpu" if given.device == "cpu" else "cuda"
    torch.manual_seed(given.seed)
    splits = [read_split(given.folder, split) for split in ("train", "valid", "test")]
    entity_names = sorted({name for split in splits for triple in split for name in triple[::2]})
    relation_names = sorted({triple[1] for split in splits for triple in split})
    train = questions_of(splits[0], entity_names, relation_names).to(device)

    reach = (MARGIN + 2) / (given.dim // 2)
    entities, scaled_angles = (
        torch.empty(shape, device=device).uniform_(-reach, reach).requires_grad_()
        for shape in ((len(entity_names), given.dim), (len(relation_names), given.dim // 2))
    )
    find_gradient = stepper(entities, scaled_angles, math.pi / reach, train, given.chunk)
    rows, rate = torch.arange(BATCH, device=device), torch.zeros((), device=device)
    solver = torch.optim.Adam([entities, scaled_angles], rate, fused=True, capturable=device == "cuda")

    def step() -> None:
        find_gradient(rows)
        solver.step()

    prepared = warmed_up(step, device == "cuda", device == "cuda")
    for state in solver.state.values():
        for history in state.values():
            history.zero_()

    start = time.perf_counter()
    order = torch.cat([torch.randperm(len(train), device=device) for _ in range(given.epochs)])
    batches = order[: len(order) // BATCH * BATCH].view(-1, BATCH)
    for at, batch in enumerate(batches):
        rate.fill_(given.learning_rate * (1 - at / len(batches)))
        rows.copy_(batch)
        prepared()
    angles = scaled_angles.cpu() * (math.pi / reach)
    seconds = time.perf_counter() - start
    save(given.export, entity_names, entities)
    save(given.export.with_suffix(".relations.npy"), relation_names, torch.cat([angles.cos(), angles.sin()], 1))
    print(json.dumps({"train_seconds": seconds, "samples": batches.numel()}))


if __name__ == "__main__":
    main()
