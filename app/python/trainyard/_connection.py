"""Makes requests of the services. A workspace has one process, which the first request starts."""

from __future__ import annotations

import functools
import getpass
import os
import queue
import sys
import threading
import weakref
from collections.abc import Callable
from typing import NamedTuple

from trainyard._display import Display
from trainyard._link import Link
from trainyard._messages import Message, decoded, english, enum_name, error_of, printable
from trainyard._program import find_program
from trainyard.errors import Error

#: The types of each request and its reply.
METHODS = {
    "checks.check": ("api.ExportRequest", "wire.Findings"),
    "datasets.preview": ("api.ImportRequest", "api.Preview"),
    "devices.list": ("wire.Nothing", "api.DeviceList"),
    "devices.select": ("api.Value", "api.Value"),
    "lists.write": ("api.ListRequest", "api.Files"),
    "models.embed": ("api.DataRequest", "api.Files"),
    "models.evaluate": ("api.DataRequest", "api.Evaluation"),
    "models.export_to": ("api.ExportRequest", "api.Files"),
    "models.predict": ("api.DataRequest", "api.Files"),
    "plans.models": ("wire.Nothing", "api.ModelList"),
    "plans.plan": ("api.PlanRequest", "api.Plan"),
    "plans.read": ("api.SpecRequest", "api.RunSpec"),
    "runs.list": ("api.Value", "api.RunList"),
    "runs.remove": ("api.RemoveRunRequest", "api.Value"),
    "runs.show": ("api.RunRef", "api.RunDetails"),
    "runs.watch": ("api.WatchRequest", "wire.Handle"),
    "snapshots.copy_to": ("api.FolderRequest", "api.Files"),
    "snapshots.restore": ("api.RestoreRequest", "api.Run"),
    "storage.keep": ("api.KeepRequest", "api.Value"),
    "storage.note": ("api.Value", "api.Value"),
    "stream.next": ("wire.Handle", "wire.RunChange"),
    "training.create": ("api.CreateRequest", "api.RunQueue"),
    "training.send": ("api.CommandRequest", "api.Run"),
    "training.train": ("api.TrainRequest", "api.TrainReply"),
}
#: The process reads the variables that start with these.
VARIABLES = ("TRAINYARD_", "CUDA_", "HF_", "NCCL_", "XDG_", "HOME", "PATH", "LD_LIBRARY_PATH", "SSH_AUTH_SOCK")
TICK_SECONDS = 0.2


class Place(NamedTuple):
    """A workspace. Without a folder it is the usual one of its machine."""

    host: str | None
    folder: str | None

    @classmethod
    def of(cls, host: str | None, workspace: str | os.PathLike[str] | None) -> Place:
        folder = os.fspath(workspace) if workspace is not None else None
        if host is None and (folder := folder or os.environ.get("TRAINYARD_WORKSPACE")):
            folder = os.path.abspath(os.path.expanduser(folder))
        return cls(host, folder or None)


class Request:
    """One that is under way. Leaving its `with` block cancels it."""

    def __init__(self, link: Link, method: str, fields: dict[str, object]) -> None:
        asked, self._answered = METHODS[method]
        self._link = link
        self._id, self._inbox = link.begin(method, link.messages.new(asked, **fields))

    def __enter__(self) -> Request:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()
        self._link.forget(self._id)

    def cancel(self) -> None:
        """The reply still comes."""
        self._link.send(cancel=self._id)

    def wait(self, display: Display | None = None, on_tick: Callable[[], None] | None = None) -> Message:
        """Returns the reply, or raises its failure."""
        while True:
            try:
                frame = self._inbox.get(timeout=TICK_SECONDS)
            except queue.Empty:
                frame = self._link.messages.new("wire.Frame")
            if frame is None:
                raise self._link.why_ended()
            if frame.reply.HasField("failure"):
                raise error_of(frame.reply.failure)
            if frame.HasField("reply"):
                return self._link.messages.parse(self._answered, frame.reply.body)
            if self._link.questions:
                self._link.send(answer={"text": _ask_person(self._link.questions.pop())})
            elif display and frame.report.HasField("notice"):
                display.notice(english(frame.report.notice))
            elif display and frame.HasField("report"):
                display.bar(frame.report.fraction, english(frame.report.stage))
            elif on_tick:
                on_tick()


def _ask_person(question: Message) -> str | None:
    text, kind = printable(decoded(question.text)), enum_name(question, "kind")
    try:
        if kind == "NOTICE":
            print(text, file=sys.stderr)
            return ""
        return getpass.getpass(text) if kind == "SECRET" else input(text)
    except EOFError:
        return None


class Connection:
    """Its process ends when nothing refers to it any more."""

    def __init__(self, place: Place) -> None:
        options = [
            f"--{key}={value}" for key, value in zip(("host", "workspace"), place, strict=True) if value is not None
        ]
        self.place = place
        self.surroundings = _surroundings()
        self.link = Link(find_program(), options)
        self.close = weakref.finalize(self, self.link.close)

    def begin(self, method: str, /, **fields: object) -> Request:
        return Request(self.link, method, fields)

    def ask(self, method: str, display: Display | None = None, /, **fields: object) -> Message:
        try:
            with self.begin(method, **fields) as request:
                return request.wait(display)
        except Error as failure:
            # Once ssh has been refused, a process does not try again. The next call is to.
            if self.place.host is not None and type(failure) is Error:
                disconnect(self.place)
            raise

    @functools.cached_property
    def catalog(self) -> Message:
        """The build's models, with their settings."""
        return self.ask("plans.models")

    def model(self, name: str) -> Message:
        for model in self.catalog.models:
            if model.name == name:
                return model
        # The engine knows other spellings, and which names to suggest.
        known = self.ask("plans.read", subject=name, data="").model
        if known == name:
            raise Error(f"This build does not describe the model {name}.")
        return self.model(known)


def _surroundings() -> tuple[str, dict[str, str]]:
    return os.getcwd(), {key: value for key, value in os.environ.items() if key.startswith(VARIABLES)}


_connections: dict[Place, Connection] = {}
_connecting = threading.Lock()


def connect(place: Place) -> Connection:
    """Paths start at Python's folder, so a process gives way to a new one when that or the environment has changed."""
    with _connecting:
        known = _connections.get(place)
        if known is None or known.link.has_ended or known.surroundings != _surroundings():
            known = _connections[place] = Connection(place)
        return known


def disconnect(place: Place) -> None:
    """Lets the workspace's process end, once no request needs it."""
    _connections.pop(place, None)


def close() -> None:
    """Ends Trainyard's processes, which frees what they hold of a GPU. The next call starts one again."""
    while _connections:
        _connections.popitem()[1].close()


def _start_afresh() -> None:
    """A forked child must neither talk to its parent's processes nor keep them alive."""
    global _connecting
    _connecting = threading.Lock()
    close()


os.register_at_fork(after_in_child=_start_afresh)
