"""Trains networks, embeddings and boosted trees, on the CPU or on GPUs, here or on a server.

    run = trainyard.train("deepwalk", edges, dim=64)
    names, vectors = run.embedding()

The work is done by trainyard-cli, in a process of its own.
"""

from trainyard._connection import close
from trainyard._outputs import Embedding
from trainyard._run import Run
from trainyard._workspace import Device, Plan, devices, embed, open_run, plan, runs, train
from trainyard.errors import DeviceError, Error, InputError, Interrupted, Notice, WriteError

__version__ = "0.2.0"
__all__ = [
    "Device",
    "DeviceError",
    "Embedding",
    "Error",
    "InputError",
    "Interrupted",
    "Notice",
    "Plan",
    "Run",
    "WriteError",
    "close",
    "devices",
    "embed",
    "open_run",
    "plan",
    "runs",
    "train",
]
