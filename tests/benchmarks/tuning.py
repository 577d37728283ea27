"""Trainyard's recipe for fine-tuning a transformer, for the PyTorch peers."""

import time
from collections.abc import Callable, Sequence

import torch
from replay import warmed_up
from torch import Tensor


def autocast(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, device.type == "cuda", cache_enabled=False)


def fine_tune(
    weights: dict[Tensor, float],
    decay: float,
    loss_of: Callable[[Tensor], Tensor],
    batches: Tensor,
    rates: Sequence[float],
) -> float:
    """Takes a step of fused AdamW, with clipping, for each row of `batches`, and returns the seconds.

    `weights` gives each parameter's factor on the rate. On a GPU a step is one CUDA graph. The steps that compile and
    record it have a rate of 0, are forgotten, and are not timed.
    """
    device, on_gpu = batches.device, batches.is_cuda
    groups: dict[tuple[float, bool], list[Tensor]] = {}
    for weight, factor in weights.items():
        groups.setdefault((factor, weight.ndim > 1), []).append(weight)
    factors = torch.tensor([factor for factor, _ in groups], device=device)
    present = torch.zeros_like(factors)
    settings = [
        {"params": members, "lr": present[at], "weight_decay": decay * decays}
        for at, ((_, decays), members) in enumerate(groups.items())
    ]
    solver = torch.optim.AdamW(settings, fused=True, capturable=on_gpu)
    batch = batches[0].clone()

    def step() -> None:
        solver.zero_grad()
        with autocast(device):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(list(weights), 1)
        solver.step()

    prepared = warmed_up(step, on_gpu, on_gpu)
    for state in solver.state.values():
        for history in state.values():
            history.zero_()
    torch.get_device_module(device).synchronize()
    start = time.perf_counter()
    for rate, next_batch in zip(rates, batches, strict=True):
        torch.mul(factors, rate, out=present)
        batch.copy_(next_batch)
        prepared()
    torch.get_device_module(device).synchronize()
    return time.perf_counter() - start
