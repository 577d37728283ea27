"""Holds an estimator's run, in a temporary workspace or as the bytes of a pickle."""

from __future__ import annotations

import os
import shutil
import tempfile
import threading
import weakref
from pathlib import Path
from typing import Any, cast

from trainyard._connection import Place, connect, disconnect
from trainyard._messages import decoded
from trainyard._run import Run
from trainyard._workspace import plan, train

#: Fits share a workspace to share its process, whose start takes long on a GPU. Its disk is freed only as a whole.
RUNS_A_WORKSPACE = 16


class Scratch:
    """A workspace that is deleted once it is full and none of its runs is referred to."""

    _current: Scratch | None = None
    _of_run: weakref.WeakKeyDictionary[Run, Scratch] = weakref.WeakKeyDictionary()
    _choosing = threading.Lock()

    def __init__(self) -> None:
        self.place = Place(None, tempfile.mkdtemp(prefix="trainyard-fits-"))
        self._runs = 0
        weakref.finalize(self, _delete, self.place, os.getpid())

    @classmethod
    def with_room(cls) -> Scratch:
        with cls._choosing:
            if cls._current is not None and cls._current._runs >= RUNS_A_WORKSPACE:
                disconnect(cls._current.place)
                cls._current = None
            # A forked child may outlive the parent whose workspace it has inherited.
            if cls._current is None or not os.path.exists(str(cls._current.place.folder)):
                cls._current = cls()
            cls._current._runs += 1
            return cls._current

    def lasts_as_long_as(self, run: Run) -> Run:
        self._of_run[run] = self
        return run


def _delete(place: Place, owner: int) -> None:
    if os.getpid() == owner:
        disconnect(place)
        shutil.rmtree(str(place.folder), ignore_errors=True)


class Fitted:
    def __init__(
        self, model: str, data: Any, keys: dict[str, Any], host: str | None, workspace: str | None, keeps_data: bool
    ) -> None:
        """With `keeps_data`, the model needs what it was trained on to predict."""
        self._model = model
        self.data: Any = data.copy() if keeps_data else None
        self._snapshot: dict[str, bytes] = {}
        scratch = Scratch.with_room() if host is None and workspace is None else None
        folder = scratch.place.folder if scratch else workspace
        run = train(cast(Any, model), data, host=host, workspace=folder, **keys)
        self._run: Run | None = scratch.lasts_as_long_as(run) if scratch else run

    def run(self) -> Run:
        if self._run is None:
            self._run = self._restored()
        return self._run

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_run": None, "_snapshot": self._snapshot or self._newest_snapshot()}

    def _newest_snapshot(self) -> dict[str, bytes]:
        run = self.run()
        with tempfile.TemporaryDirectory() as folder:
            copy = connect(run._place).ask("snapshots.copy_to", run={"name": run.name}, folder=folder).files[0]
            return {file.name: file.read_bytes() for file in Path(decoded(copy)).iterdir()}

    def _restored(self) -> Run:
        scratch = Scratch.with_room()
        if self.data is not None:
            # A plan imports the data, which the snapshot then finds by its fingerprint.
            plan(cast(Any, self._model), self.data, workspace=scratch.place.folder, devices="cpu", progress=False)
        with tempfile.TemporaryDirectory() as folder:
            for name, contents in self._snapshot.items():
                Path(folder, name).write_bytes(contents)
            restored = connect(scratch.place).ask("snapshots.restore", folder=folder)
        run = Run(decoded(restored.name), scratch.place)
        run._only_step = restored.step
        return scratch.lasts_as_long_as(run)
