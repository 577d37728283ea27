#!/usr/bin/env python3
"""PyTorch as a peer for side_by_side.py: tunes a BERT for one epoch of pairs, under in-batch negatives.

It is written for speed. On a GPU the tokens are packed for flash attention, the blocks are compiled, and all batches
are on the device before the clock starts. The CPU has no packed attention, so it attends a text at a time.
"""

import argparse
import csv
import json
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from tokenizers import BertWordPieceTokenizer
from torch import Tensor
from torch.nn import functional
from tuning import autocast, fine_tune

HEADS, DROPOUT, LONGEST, SCALE = 12, 0.1, 256, 20
Weights = dict[str, Tensor]


def attention(qkv: Tensor, starts: Tensor, dropout: float) -> Tensor:
    """`qkv` is tokens x 3 x heads x width, and `starts` says where each text begins."""
    if qkv.is_cuda:
        flash = torch.ops.aten._flash_attention_forward
        return flash(*qkv.unbind(1), starts, starts, LONGEST, LONGEST, dropout, False, False)[0]
    texts = (text.permute(1, 2, 0, 3)[:, None] for text in qkv.split(starts.diff().tolist()))
    return torch.cat(
        [functional.scaled_dot_product_attention(*text, None, dropout)[0].transpose(0, 1) for text in texts]
    )


def normed(x: Tensor, own: Weights, name: str) -> Tensor:
    return functional.layer_norm(x, x.shape[1:], own[f"{name}.weight"], own[f"{name}.bias"], 1e-12)


def block(x: Tensor, starts: Tensor, own: Weights, dropout: float) -> Tensor:
    def linear(rows: Tensor, name: str) -> Tensor:
        return functional.linear(rows, own[f"{name}.weight"], own[f"{name}.bias"])

    attended = attention(linear(x, "qkv").view(len(x), 3, HEADS, -1), starts, dropout).flatten(1)
    x = x + functional.dropout(linear(attended, "attention.output.dense"), dropout)
    x = normed(x, own, "attention.output.LayerNorm")
    inner = functional.gelu(linear(x, "intermediate.dense"))
    return normed(x + functional.dropout(linear(inner, "output.dense"), dropout), own, "output.LayerNorm")


class Encoder:
    def __init__(self, folder: Path, device: torch.device) -> None:
        stored = load_file(folder / "model.safetensors", str(device))

        def under(prefix: str) -> Weights:
            return {name.removeprefix(prefix): value for name, value in stored.items() if name.startswith(prefix)}

        layers = json.loads((folder / "config.json").read_text())["num_hidden_layers"]
        self.embeddings = under("embeddings.")
        self.blocks = [under(f"encoder.layer.{number}.") for number in range(layers)]
        for own in self.blocks:
            for kind in ("weight", "bias"):
                parts = [own.pop(f"attention.self.{part}.{kind}") for part in ("query", "key", "value")]
                own[f"qkv.{kind}"] = torch.cat(parts)
        self.weights = [value.requires_grad_() for own in (self.embeddings, *self.blocks) for value in own.values()]
        self.training_block = torch.compile(block) if device.type == "cuda" else block

    def __call__(self, batch: Tensor, texts: int, training: bool) -> Tensor:
        """Gives the unit vectors of a batch that pack() has made of that many texts."""
        starts, (ids, positions, owners) = (batch[: texts + 2], batch[texts + 2 :].view(3, -1))
        own, dropout = self.embeddings, DROPOUT * training
        x = functional.embedding(ids, own["word_embeddings.weight"]) + own["token_type_embeddings.weight"][0]
        x = normed(x + functional.embedding(positions, own["position_embeddings.weight"]), own, "LayerNorm")
        x = functional.dropout(x, dropout)
        for own in self.blocks:
            x = (self.training_block if training else block)(x, starts, own, dropout)
        return functional.normalize(x.new_zeros(texts + 1, x.shape[1]).index_add(0, owners, x)[:texts])


def pack(texts: list[list[int]], tokens: int) -> Tensor:
    """The starts, and each token's id, position and text. One more text fills the batch up to that many tokens."""
    texts = [*texts, [0] * (tokens - sum(map(len, texts)))]
    lengths = np.array([len(text) for text in texts])
    if lengths.max() > LONGEST:
        raise ValueError("The batches differ too much in their numbers of tokens")
    starts, owners = (np.append(0, lengths.cumsum()), np.repeat(np.arange(len(texts)), lengths))
    parts = [starts, np.concatenate(texts), np.arange(tokens) - starts[owners], owners]
    return torch.from_numpy(np.concatenate(parts).astype(np.int32))


def even_batches(queries: list[list[int]], documents: list[list[int]], batch: int, seed: int) -> Tensor:
    """A CUDA graph has one shape. So each batch takes one pair of each rank in length, and needs next to no padding."""
    order = np.argsort([len(query) + len(document) for query, document in zip(queries, documents, strict=True)])
    steps = np.random.default_rng(seed).permuted(order.reshape(batch, -1), axis=1).T
    texts = [[side[row] for side in (queries, documents) for row in rows] for rows in steps.tolist()]
    most = max(sum(map(len, of_step)) for of_step in texts)
    return torch.stack([pack(of_step, most + 8 - most % 8) for of_step in texts])


@torch.no_grad()
def ndcg_at_10(encoder: Encoder, queries: list[list[int]], documents: list[list[int]], device: torch.device) -> float:
    """The queries belong to the last documents."""

    def vectors_of(texts: list[list[int]]) -> Tensor:
        parts = [texts[at : at + 1024] for at in range(0, len(texts), 1024)]
        with autocast(device):
            found = [encoder(pack(part, sum(map(len, part)) + 1).to(device), len(part), False) for part in parts]
        return torch.cat(found)

    cosines = vectors_of(queries) @ vectors_of(documents).T
    ranks = (cosines >= cosines[:, -len(queries) :].diagonal()[:, None]).sum(1)
    return float(((ranks >= 1) & (ranks <= 10)).div((ranks + 1).log2()).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("batch", type=int)
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    device = torch.device("cpu" if given.device == "cpu" else "cuda")
    torch.manual_seed(given.seed)
    with given.pairs.open() as file:
        rows = list(csv.DictReader(file))
    tokenizer = BertWordPieceTokenizer(str(given.base / "vocab.txt"))
    queries, documents = (
        [text.ids for text in tokenizer.encode_batch([row[column] for row in rows])] for column in ("query", "document")
    )
    train = sum(row["split"] == "train" for row in rows)
    batches = even_batches(queries[:train], documents[:train], given.batch, given.seed).to(device)
    encoder = Encoder(given.base, device)

    def loss_of(batch: Tensor) -> Tensor:
        asked, found = encoder(batch, 2 * given.batch, True).chunk(2)
        with torch.autocast(device.type, enabled=False):
            return functional.cross_entropy(SCALE * asked @ found.T, torch.arange(given.batch, device=device))

    steps, warm = len(batches), len(batches) // 10
    peak = 5e-5 if len(encoder.embeddings["LayerNorm.bias"]) <= 512 else 2.5e-5
    rates = [peak * ((step + 1) / warm if step < warm else (steps - step) / (steps - warm)) for step in range(steps)]
    seconds = fine_tune(dict.fromkeys(encoder.weights, 1.0), 0.01, loss_of, batches, rates)
    quality = ndcg_at_10(encoder, queries[train:], documents, device)
    print(json.dumps({"train_seconds": seconds, "samples": train, "metrics": {"ndcg_at_10": quality}}))


if __name__ == "__main__":
    main()
