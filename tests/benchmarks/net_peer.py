#!/usr/bin/env python3
"""PyTorch as a peer for side_by_side.py: trains a net with SGD, on one random batch or on a folder of JPEGs.

Pictures are channels-last and the solver is fused. A GPU uses bf16 autocast and cuDNN's autotuning, and a compiled step
is one CUDA graph. The first steps compile and tune, so they count as taking the mean time of the others.
"""

import argparse
import json
import os
import time
from collections.abc import Callable, Iterator
from itertools import islice, repeat
from pathlib import Path

import torch
from networks import JOBS
from pytorch_nets import build
from replay import FIRST_STEPS, warmed_up
from torch import Tensor, nn
from torchvision import datasets, io
from torchvision.transforms import v2


def decoded(path: str) -> Tensor:
    return io.decode_image(path, io.ImageReadMode.RGB)


def stacked(samples: list[tuple[Tensor, int]]) -> tuple[Tensor, Tensor]:
    """A pixel's channels stay together, as the decoder leaves them."""
    pictures, labels = torch.utils.data.default_collate([(one.permute(1, 2, 0), label) for one, label in samples])
    return pictures.permute(0, 3, 1, 2), labels


def jpeg_batches(folder: Path, batch: int, steps: int, pinned: bool) -> Iterator[tuple[Tensor, Tensor]]:
    """A worker on each core. Pictures stay bytes until they are on the device."""
    crop = v2.Compose([v2.RandomResizedCrop(224, scale=(0.25, 1)), v2.RandomHorizontalFlip()])
    pictures = datasets.ImageFolder(folder, crop, loader=decoded)
    order = torch.utils.data.RandomSampler(pictures, num_samples=batch * steps)
    workers = len(os.sched_getaffinity(0))
    loader = torch.utils.data.DataLoader(
        pictures, batch, sampler=order, num_workers=workers, collate_fn=stacked, pin_memory=pinned
    )
    return iter(loader)


def prepared_step(net: nn.Module, pictures: Tensor, labels: Tensor, compiled: bool) -> Callable[[], None]:
    """The step trains on whatever the two tensors hold."""
    solver = torch.optim.SGD(net.parameters(), 0.01, momentum=0.9, weight_decay=1e-4, fused=True)

    def loss_of(pictures: Tensor, labels: Tensor) -> Tensor:
        if pictures.dtype == torch.uint8:
            pictures = pictures.to(torch.bfloat16 if pictures.is_cuda else torch.float32).sub_(128).div_(64)
        return nn.functional.cross_entropy(net(pictures), labels)

    forward = torch.compile(loss_of) if compiled else loss_of

    def step() -> None:
        solver.zero_grad()
        with torch.autocast(pictures.device.type, torch.bfloat16, pictures.is_cuda, cache_enabled=False):
            loss = forward(pictures, labels)
        loss.backward()
        solver.step()

    return warmed_up(step, pictures.is_cuda, pictures.is_cuda and compiled)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=[*(model for model in JOBS if model != "mobilenet"), "mean_colour"])
    parser.add_argument("batch", type=int)
    parser.add_argument("steps", type=int)
    parser.add_argument("--device", default="0", choices=("cpu", "0"))
    parser.add_argument("--compile", action="store_true")
    parser.add_argument("--jpegs", type=Path)
    given = parser.parse_args()
    on_gpu = given.device != "cpu"
    device = "cuda" if on_gpu else "cpu"
    torch.backends.cudnn.benchmark = True
    if given.model == "mean_colour":
        job, net = JOBS["resnet50"], nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(3, 10))
        # The workers need the cores.
        torch.set_num_threads(1)
    else:
        job, net = JOBS[given.model], build(given.model)
    kind = torch.uint8 if given.jpegs else torch.bfloat16 if on_gpu else torch.float32
    pictures = torch.randn(given.batch, job.channels, job.side, job.side)
    pictures = pictures.to(device, kind, memory_format=torch.channels_last)
    labels = torch.randint(10, (given.batch,), device=device)
    step = prepared_step(net.to(device, memory_format=torch.channels_last), pictures, labels, given.compile)

    timed_steps = given.steps - FIRST_STEPS
    batches = jpeg_batches(given.jpegs, given.batch, timed_steps, on_gpu) if given.jpegs else repeat(None)
    start = time.perf_counter()
    for batch in islice(batches, timed_steps):
        if batch:
            pictures.copy_(batch[0], non_blocking=True)
            labels.copy_(batch[1], non_blocking=True)
        step()
    if on_gpu:
        torch.cuda.synchronize()
    seconds = (time.perf_counter() - start) / timed_steps * given.steps
    print(json.dumps({"train_seconds": seconds, "samples": given.batch * given.steps}))


if __name__ == "__main__":
    main()
