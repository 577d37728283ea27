#!/usr/bin/env python3
"""Embeds and classifies texts with a pretrained model, beside sentence-transformers and a plain PyTorch loop.

Both tables have a column of texts and then one of classes. Each side trains the same epochs, batches and rate.
"""

import argparse
import json
import subprocess
import tempfile
import time

import pandas as pd
import torch
from sentence_transformers import SentenceTransformer

BATCH, RATE = 64, 1e-4


def trainyard(options: argparse.Namespace, folder: str, *arguments: str) -> tuple[dict, float]:
    """The command's JSON and its seconds."""
    start = time.perf_counter()
    command = [options.program, "--json", "--workspace", f"{folder}/workspace", *arguments]
    reply = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return json.loads(reply), time.perf_counter() - start


def time_embedding(options: argparse.Namespace, model: SentenceTransformer, folder: str) -> None:
    texts = list(pd.read_csv(options.test).iloc[:, 0])
    target = ("--to", f"{folder}/vectors.npy", "--devices", options.device)
    _, ours = trainyard(options, folder, "embed", options.base, options.test, *target)
    model.encode(texts[:BATCH])
    start = time.perf_counter()
    model.encode(texts)
    theirs = time.perf_counter() - start
    print(
        f"embed {len(texts)} texts | Trainyard, whole: {ours:.2f} s | sentence-transformers, encoding: {theirs:.2f} s"
    )


def train_peer(options: argparse.Namespace, model: SentenceTransformer) -> tuple[float, float]:
    """Its seconds of training, and its accuracy."""
    train, test = pd.read_csv(options.train), pd.read_csv(options.test)
    classes = sorted(set(train.iloc[:, 1]))
    labels = torch.tensor([classes.index(name) for name in train.iloc[:, 1]], device=model.device)
    encoder = model[0].auto_model.train()
    head = torch.nn.Linear(encoder.config.hidden_size, len(classes)).to(model.device)
    groups = [{"params": encoder.parameters(), "lr": RATE}, {"params": head.parameters(), "lr": 10 * RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    batches = [rows for _ in range(options.epochs) for rows in torch.randperm(len(train)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(10 * (step + 1) / len(batches), (1 - step / len(batches)) / 0.9)
    )

    def logits(texts: pd.Series) -> torch.Tensor:
        tokens = model.tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt").to(model.device)
        mask = tokens["attention_mask"][..., None]
        with torch.autocast("cuda", torch.bfloat16, enabled=options.device != "cpu"):
            return head((encoder(**tokens).last_hidden_state * mask).sum(1) / mask.sum(1)).float()

    start = time.perf_counter()
    for rows in batches:
        optimiser.zero_grad()
        loss = torch.nn.functional.cross_entropy(logits(train.iloc[rows.numpy(), 0]), labels[rows])
        loss.backward()
        torch.nn.utils.clip_grad_norm_([*encoder.parameters(), *head.parameters()], 1)
        optimiser.step()
        schedule.step()
    loss.item()
    seconds = time.perf_counter() - start
    encoder.eval()
    with torch.no_grad():
        found = torch.cat([logits(test.iloc[at : at + BATCH, 0]).argmax(1) for at in range(0, len(test), BATCH)])
    return seconds, (test.iloc[:, 1] == [classes[at] for at in found.tolist()]).mean()


def time_training(options: argparse.Namespace, model: SentenceTransformer, folder: str) -> None:
    settings = {
        "base": options.base,
        "epochs": options.epochs,
        "batch_size": BATCH,
        "learning_rate": RATE,
        "holdout": 0,
    }
    flags = ["--devices", options.device, *(f"--set={key}={value}" for key, value in settings.items())]
    run, whole = trainyard(options, folder, "train", "text", options.train, *flags)
    scores, _ = trainyard(options, folder, "evaluate", run["name"], options.test)
    accuracy = scores["metrics"]["accuracy"]
    print(f"train | Trainyard: {run['train_seconds']:.2f} s, whole {whole:.2f} s, accuracy {accuracy:.4f}", flush=True)
    print("train | PyTorch: {:.2f} s, accuracy {:.4f}".format(*train_peer(options, model)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train")
    parser.add_argument("test")
    parser.add_argument("--base", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--device", default="cpu", choices=("cpu", "0"))
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--program", default="trainyard-cli")
    options = parser.parse_args()
    model = SentenceTransformer(options.base, device="cpu" if options.device == "cpu" else "cuda").float()
    with tempfile.TemporaryDirectory() as folder:
        time_embedding(options, model, folder)
        time_training(options, model, folder)


if __name__ == "__main__":
    main()
