"""Shows progress and notices, in a terminal or in a notebook."""

from __future__ import annotations

import html
import os
import shutil
import sys
import warnings
from typing import Any

from trainyard.errors import Notice

BAR_WIDTH = 24


def _notebook() -> Any:
    """Returns IPython's module for displays, if the output goes to a notebook."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return sys.modules.get("IPython.display") if hasattr(shell, "kernel") else None


class Display:
    """Has one line of progress, which goes when its `with` block ends. A log file gets none."""

    def __init__(self, shown: bool = True) -> None:
        self.notices: list[str] = []
        self.shown = shown
        self.fraction = 0.0
        self._notebook = _notebook()
        self._has_bar = shown and (self._notebook is not None or (sys.stderr is not None and sys.stderr.isatty()))
        self._output: Any = None
        self._drawn = False

    def __enter__(self) -> Display:
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    def bar(self, fraction: float, text: str) -> None:
        if not self._has_bar:
            return
        self.fraction = fraction = min(fraction, 1) if fraction > 0 else 0
        line = f"{fraction:4.0%} {' '.join(text.split())}"
        self._drawn = True
        if self._notebook is not None:
            self._publish(f'<progress value="{fraction:.3f}"></progress> {html.escape(line)}', line)
        else:
            line = f"[{'#' * round(fraction * BAR_WIDTH):<{BAR_WIDTH}}] {line}"
            print(f"\r{line[: shutil.get_terminal_size().columns - 1]}\x1b[K", end="", file=sys.stderr, flush=True)

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)
            self._tell(text)

    def _tell(self, text: str) -> None:
        if not self.shown:
            return
        self._erase()
        # A notebook paints whatever comes on stderr red.
        print("Note:", text, file=sys.stderr if self._notebook is None else sys.stdout, flush=True)

    def _publish(self, markup: str, plain: str) -> None:
        content = {"text/html": markup, "text/plain": plain}
        if self._output is None:
            self._output = self._notebook.display(content, raw=True, display_id=True)
        else:
            self._output.update(content, raw=True)

    def _erase(self) -> None:
        if self._drawn and self._notebook is not None:
            self._publish("", "")
        elif self._drawn:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
        self._drawn = False


class Warner(Display):
    """For the use of a trained model. Its notices are warnings, which a program can filter or turn into errors."""

    def _tell(self, text: str) -> None:
        self._erase()
        level, frame = 1, sys._getframe()
        while frame.f_back is not None and frame.f_code.co_filename.startswith(os.path.dirname(__file__) + os.sep):
            level, frame = level + 1, frame.f_back
        warnings.warn(text, Notice, stacklevel=level)
