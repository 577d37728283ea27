"""The exceptions, and the warning, that Trainyard raises."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainyard._run import Run


class Error(Exception):
    """A failure, with its cause and what to do."""

    #: The run that it ended, if that had begun.
    run: Run | None = None


class InputError(Error, ValueError):
    """The data, a key or a name is wrong."""

    #: If the data has several readings, each of these keys settles on one, as in `("node_kinds", "two")`.
    answers: tuple[tuple[str, str], ...] = ()


class DeviceError(Error):
    """A GPU is missing, full or lost."""


class WriteError(Error):
    """A file could not be written."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C ended the training, after a snapshot. `run.resume()` goes on from there."""

    run: Run


class Notice(UserWarning):
    """Something to know about a result, such as the number of unknown categories in a prediction."""
