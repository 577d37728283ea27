"""Gets a PyTorch peer's step ready to be timed."""

from collections.abc import Callable

import torch

FIRST_STEPS = 3


def warmed_up(step: Callable[[], None], on_gpu: bool, as_graph: bool) -> Callable[[], None]:
    """Takes the first steps, which compile and tune."""
    if on_gpu:
        torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream() if on_gpu else None):
        for _ in range(FIRST_STEPS):
            step()
    if on_gpu:
        torch.cuda.synchronize()
    if not as_graph:
        return step
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    # The graph writes to the solver's state, which only `step` keeps alive.
    return lambda _step=step: graph.replay()
