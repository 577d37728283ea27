"""The functions that start from a workspace."""

from __future__ import annotations

import contextlib
import dataclasses
import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from trainyard._arguments import Arguments, spelled
from trainyard._connection import Connection, Place, connect
from trainyard._display import Display, Warner
from trainyard._kinds import holds_pictures
from trainyard._messages import Message, decoded, english, enum_name, metrics_of, settings_of
from trainyard._outputs import Embedding, named_as_rows, read_vectors
from trainyard._run import Run
from trainyard._training import train_to_end
from trainyard.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

    from trainyard.keys import Data, Devices, with_typed_keys
else:
    # Only a type checker needs the keys, which take longer to import than all the rest.
    def with_typed_keys(function: object) -> object:
        return function


#: These are fields of a request, and no settings.
SPEC_FIELDS = ("preset", "devices", "gpu_memory", "seed")


@dataclasses.dataclass(frozen=True)
class Plan:
    """What a run would need."""

    fits: bool
    #: Why it does not fit.
    problem: str
    #: Ways to make it fit.
    offers: list[str]
    devices: list[str]
    bytes_per_device: int
    available_bytes: int
    host_bytes: int
    disk_bytes: int
    total_steps: int
    estimated_seconds: float
    #: With each automatic one resolved.
    settings: dict[str, Any]
    notices: list[str]


@dataclasses.dataclass(frozen=True)
class Device:
    #: What `devices` takes: "cpu", "0", "1" and so on.
    id: str
    name: str
    total_bytes: int
    free_bytes: int | None


@contextlib.contextmanager
def _started(keys: dict[str, Any]) -> Iterator[tuple[Connection, Display]]:
    connection = connect(Place.of(keys.pop("host", None), keys.pop("workspace", None)))
    devices = spelled(keys["devices"]) if keys.get("devices") is not None else "auto"
    # The GPU's driver takes long to start, and can do so while the data is written.
    with Display(keys.pop("progress", True)) as display, connection.begin("devices.select", value=devices):
        yield connection, display


def _read_spec(connection: Connection, display: Display, model: str, data: Data, keys: dict[str, Any]) -> Message:
    if not isinstance(cast(object, model), str):
        raise InputError('The model comes first and the data second, as in train("trees", frame).')
    fields = {field: spelled(value) for field in SPEC_FIELDS if (value := keys.pop(field, None)) is not None}
    data = f"run:{data.name}" if isinstance(data, Run) else data
    with Arguments(connection, display) as arguments:
        source, assignments = arguments.for_training(data, keys, connection.model(model))
    return connection.ask("plans.read", display, subject=model, data=source, assignments=assignments, **fields)


@with_typed_keys
def train(model: str, data: Data, **keys: Any) -> Run:
    """Trains a model to its end, and returns the run.

    The data is a path, a dataset's name, a run, an array, a sparse matrix, a frame, a list or `(X, y)`. The keys are
    the model's settings and the import options, as in `trainyard-cli settings`, and `trainyard.keys.Options`.
    Ctrl-C takes a snapshot and raises `Interrupted`.
    """
    name = keys.pop("name", None)
    with _started(keys) as (connection, display):
        spec = _read_spec(connection, display, model, data, keys)
        created = connection.ask("training.create", display, spec=spec, name=name).runs[0]
        run = Run(decoded(created.run), connection.place)
        run.notices = display.notices
        train_to_end(
            connection, run, {field.name: value for field, value in created.ListFields()}, display, is_new=True
        )
    return run


@with_typed_keys
def plan(model: str, data: Data, **keys: Any) -> Plan:
    """Says what `train()` would need with the same arguments, and whether that fits."""
    keys.pop("name", None)
    with _started(keys) as (connection, display):
        spec = _read_spec(connection, display, model, data, keys)
        planned = connection.ask("plans.plan", display, spec=spec, for_card=True)
    figures = ("bytes_per_device", "available_bytes", "host_bytes", "disk_bytes", "total_steps", "estimated_seconds")
    return Plan(
        fits=planned.fits,
        problem=english(planned.problem),
        offers=[english(offer.text) for offer in planned.offers],
        devices=[decoded(name) for name in planned.device_names],
        settings=settings_of(planned.spec, connection.model(model)),
        notices=display.notices,
        **{figure: getattr(planned, figure) for figure in figures},
    )


def open_run(name: str, *, host: str | None = None, workspace: str | os.PathLike[str] | None = None) -> Run:
    """Returns a run of the workspace, whoever has trained it."""
    place = Place.of(host, workspace)
    return Run(decoded(connect(place).ask("runs.show", name=name).run.name), place)


def runs(*, host: str | None = None, workspace: str | os.PathLike[str] | None = None) -> pd.DataFrame:
    """Returns the workspace's runs by name, the newest first, with their metrics."""
    import pandas as pd

    rows = [
        {"name": decoded(run.name), "model": decoded(run.model), "dataset": decoded(run.dataset)}
        | {"status": enum_name(run, "status").lower(), "step": run.step, "train_seconds": run.train_seconds}
        | metrics_of(run.metrics)
        for run in connect(Place.of(host, workspace)).ask("runs.list").runs
    ]
    return pd.DataFrame(rows or {"name": []}).set_index("name")


def devices(*, host: str | None = None) -> list[Device]:
    """Returns the CPU, and then the GPUs."""
    with Warner() as display:
        found = connect(Place.of(host, None)).ask("devices.list", display)
    return [
        Device(one.id, decoded(one.name), one.total_bytes, one.free_bytes if one.HasField("free_bytes") else None)
        for one in (found.cpu, *found.gpus)
    ]


def embed(
    base: str | os.PathLike[str],
    data: Data,
    *,
    devices: Devices | None = None,
    host: str | None = None,
    workspace: str | os.PathLike[str] | None = None,
    **keys: object,
) -> Embedding:
    """Returns a pretrained model's vectors for texts or pictures. `base` is its name on the hub, or its folder."""
    connection = connect(Place.of(host, workspace))
    with Warner() as display, Arguments(connection, display) as arguments:
        kind = "images" if holds_pictures(data) else "table"
        source, assignments = arguments.for_use(data, str(keys.get("kind") or kind), keys)
        file = arguments.new_folder() / "vectors.npz"
        connection.ask(
            "models.embed",
            display,
            run={"name": spelled(base)},
            data=source,
            assignments=assignments,
            output={"path": str(file)},
            devices=None if devices is None else spelled(devices),
        )
        return named_as_rows(read_vectors(file), arguments.written)
