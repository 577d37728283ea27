#!/usr/bin/env python3
"""PyTorch as a peer for networks.py: pytorch_peer.py MODEL

bf16 autocast, channels-last, fused SGD and cuDNN's autotuning; eagerly, and compiled inside a CUDA graph. It prints a
line once it is ready, and times itself when it is sent one.
"""

import subprocess
import sys
import time
from collections.abc import Callable

import torch
import torchvision
from networks import JOBS
from torch import nn


class Residual(nn.Sequential):
    def forward(self, x):
        return x + super().forward(x)


class Eighth(nn.Module):
    def forward(self, x):
        return x * 0.125


def unit(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))


def build(model: str) -> nn.Module:
    pool = nn.MaxPool2d(2)
    if model == "lenet":
        dense = (nn.Flatten(), nn.Linear(800, 500), nn.ReLU(True), nn.Linear(500, 10))
        return nn.Sequential(nn.Conv2d(1, 20, 5), pool, nn.Conv2d(20, 50, 5), pool, *dense)
    if model == "resnet9":
        early = (unit(3, 64), unit(64, 128), pool, Residual(unit(128, 128), unit(128, 128)))
        late = (unit(128, 256), pool, unit(256, 512), pool, Residual(unit(512, 512), unit(512, 512)))
        return nn.Sequential(*early, *late, nn.MaxPool2d(4), nn.Flatten(), nn.Linear(512, 10), Eighth())
    return getattr(torchvision.models, model)()


def stepper(model: str, compiled: bool) -> Callable[[], None]:
    job = JOBS[model]
    net = build(model).cuda().to(memory_format=torch.channels_last)
    forward = torch.compile(net) if compiled else net
    solver = torch.optim.SGD(net.parameters(), 0.01, momentum=0.9, weight_decay=1e-4, fused=True)
    pictures = torch.randn(job.batch, job.channels, job.side, job.side, device="cuda", dtype=torch.bfloat16)
    pictures = pictures.to(memory_format=torch.channels_last)
    labels = torch.randint(job.classes, (job.batch,), device="cuda")

    def step() -> None:
        solver.zero_grad()
        with torch.autocast("cuda", torch.bfloat16, cache_enabled=False):
            loss = nn.functional.cross_entropy(forward(pictures), labels)
        loss.backward()
        solver.step()

    return step


def pictures_a_second(model: str, step: Callable[[], None]) -> float:
    job = JOBS[model]
    steps = min(job.steps, 500)
    for _ in range(3):
        step()
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(steps):
        step()
    torch.cuda.synchronize()
    return steps * job.batch / (time.perf_counter() - start)


def main(model: str) -> None:
    """Only fills the compiler's cache, since other peers share the GPU until the signal."""
    start = time.perf_counter()
    compiled = stepper(model, True)
    side = torch.cuda.Stream()
    with torch.cuda.stream(side):
        compiled()
    torch.cuda.synchronize()
    compile_seconds = time.perf_counter() - start
    print("ready", flush=True)
    sys.stdin.readline()
    # cuDNN's untuned choices would stay, so the timed runs start in a process of their own.
    del compiled
    torch.cuda.empty_cache()
    subprocess.run([sys.executable, __file__, model, f"{compile_seconds:.0f}"], check=True)


def measure(model: str, compile_seconds: str) -> None:
    torch.backends.cudnn.benchmark = True
    eager = stepper(model, False)
    eager()
    torch.cuda.reset_peak_memory_stats()
    eager_speed = pictures_a_second(model, eager)
    peak = torch.cuda.max_memory_allocated() / 2**30
    del eager
    compiled = stepper(model, True)
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(3):
            compiled()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        compiled()
    print(
        f"{model} | PyTorch {torch.__version__} | eager {eager_speed:.0f}, peak GiB {peak:.2f} | compiled in a graph "
        f"{pictures_a_second(model, graph.replay):.0f}, after compiling for {compile_seconds} s"
    )


if __name__ == "__main__":
    (main if len(sys.argv) == 2 else measure)(*sys.argv[1:])
