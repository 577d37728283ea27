#!/usr/bin/env python3
"""timm as a peer for side_by_side.py: tunes all layers of a ViT, on pictures that are already on the device.

On a GPU the blocks are compiled. It does not crop or flip its pictures, and Trainyard does.
"""

import argparse
import json
import math
from pathlib import Path

import numpy as np
import timm
import torch
from safetensors.torch import load_file
from torch import Tensor
from tuning import autocast, fine_tune


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("batch", type=int)
    parser.add_argument("epochs", type=int)
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    device = torch.device("cpu" if given.device == "cpu" else "cuda")
    torch.manual_seed(given.seed)
    data = {name: torch.from_numpy(array).to(device) for name, array in np.load(given.pictures).items()}
    name = json.loads((given.base / "config.json").read_text())["architecture"]
    with device:
        net = timm.create_model(name, num_classes=int(data["y_train"].max()) + 1, img_size=data["x_train"].shape[1])
    loaded = net.load_state_dict(load_file(given.base / "model.safetensors", str(device)), strict=False)
    if loaded.unexpected_keys or sorted(loaded.missing_keys) != ["head.bias", "head.weight"]:
        raise ValueError(f"The weights do not fit the model: {loaded}")
    net.to(memory_format=torch.channels_last)

    def scaled(pixels: Tensor) -> Tensor:
        return (pixels.to(torch.bfloat16 if pixels.is_cuda else torch.float32) / 127.5 - 1).permute(0, 3, 1, 2)

    pictures = scaled(data["x_train"])
    if device.type == "cuda":
        for block in net.blocks:
            block.compile()

    def loss_of(rows: Tensor) -> Tensor:
        return torch.nn.functional.cross_entropy(net(pictures[rows]), data["y_train"][rows], label_smoothing=0.1)

    # Trainyard also lowers the rate from block to block. That would split the fused solver into 28 calls.
    rate = 5e-5 if "dinov2" in name else 1e-4
    weights = dict.fromkeys(net.parameters(), 0.3) | dict.fromkeys(net.head.parameters(), 5e-4 / rate)
    order = torch.cat([torch.randperm(len(pictures), device=device) for _ in range(given.epochs)])
    batches = order.view(-1, given.batch)
    shares = [(step + 0.5) / len(batches) for step in range(len(batches))]
    peak = rate * math.sqrt(given.batch / 64)
    rates = [peak * min(10 * share, (1 + math.cos(math.pi * share)) / 2) for share in shares]
    seconds = fine_tune(weights, 0.05, loss_of, batches, rates)
    with torch.no_grad(), autocast(device), torch.compiler.set_stance("force_eager"):
        guesses = torch.cat([net.eval()(scaled(part)).argmax(1) for part in data["x_test"].split(given.batch)])
    accuracy = float((guesses == data["y_test"]).float().mean())
    print(json.dumps({"train_seconds": seconds, "samples": len(order), "metrics": {"accuracy": accuracy}}))


if __name__ == "__main__":
    main()
