"""Waits for a run that trains, shows its progress, and turns Ctrl-C into a snapshot."""

from __future__ import annotations

import contextlib
import re
from typing import TYPE_CHECKING

from trainyard._connection import Connection
from trainyard._display import Display
from trainyard._messages import Enum, Message, decoded, english, enum_name, error_of, metrics_of, printable
from trainyard.errors import Error, InputError, Interrupted

if TYPE_CHECKING:
    from trainyard._run import Run

LOGGED_WARNING = re.compile(r"^\S+ \S+ warning (.*)", re.MULTILINE)


class RunWatcher:
    """Shows a run's progress, and its notices as they come: a fault in the data is worth knowing before the end."""

    def __init__(self, connection: Connection, run: str, display: Display) -> None:
        self._connection = connection
        self._display = display
        self._view = 0
        if display.shown:
            self._view = connection.ask("runs.watch", run={"name": run}, parts=Enum("NEW_LOG")).view

    def show(self) -> None:
        if not self._view:
            return
        # Whatever keeps the progress from being read, the reply of the training tells.
        with contextlib.suppress(Error):
            update = self._connection.ask("stream.next", self._display, view=self._view).update
            for notice in LOGGED_WARNING.findall(decoded(update.new_log)):
                self._display.notice(printable(notice))
            self._display.bar(update.run.step / max(update.run.total_steps, 1), _status_line(update))

    def close(self) -> None:
        if self._view:
            self._connection.link.send(release=self._view)


def _status_line(update: Message) -> str:
    run, loss = update.run, metrics_of(update.run.metrics).get("loss")
    if enum_name(run, "status") == "PAUSED":
        return "Paused"
    if run.HasField("activity") or loss is None or not run.train_seconds:
        return english(run.activity)
    left = round(run.train_seconds * (run.total_steps / max(run.step, 1) - 1))
    speed = f"{run.samples / run.train_seconds:,.0f} {english(run.sample_unit)}/s"
    return f"loss {loss:.4f}, {speed}, {left // 60}:{left % 60:02} left"


def train_to_end(connection: Connection, run: Run, request: dict[str, object], display: Display, is_new: bool) -> None:
    """Raises unless the run has finished."""
    with (
        contextlib.closing(RunWatcher(connection, run.name, display)) as watcher,
        connection.begin("training.train", **request) as training,
    ):
        try:
            reply = training.wait(display, watcher.show)
        except KeyboardInterrupt:
            training.cancel()
            display.bar(display.fraction, "Taking a snapshot")
            interrupted = Interrupted(f'The run "{run.name}" was interrupted. Its resume() goes on with it.')
            interrupted.run = run
            try:
                reply = training.wait(display)
            except Error as failure:
                raise interrupted from failure
            failed = reply.HasField("failure") and enum_name(reply.failure, "kind") != "CANCELLED"
            raise interrupted from (error_of(reply.failure) if failed else None)
    for notice in reply.notices:
        display.notice(english(notice))
    status = enum_name(reply.run, "status").lower()
    if status == "finished" and not reply.HasField("failure"):
        return
    error = Error(f'The run "{run.name}" is {status} at step {reply.run.step}. {english(reply.run.problem)}'.strip())
    error = error_of(reply.failure) if reply.HasField("failure") else error
    if is_new and isinstance(error, InputError) and reply.run.step == 0:
        # A run that never began must not keep its name from the corrected call.
        run.remove()
    else:
        error.run = run
    raise error
