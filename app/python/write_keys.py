"""Writes trainyard/keys.py, from the settings of the trainyard-cli that TRAINYARD_CLI names.

TRAINYARD_CLI=build/release/bin/trainyard-cli python app/python/write_keys.py
"""

import json
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from trainyard._arguments import COLUMN_KEYS
from trainyard._connection import Place, connect
from trainyard._messages import Message, english, enum_name

FILE = Path(__file__).parent / "trainyard" / "keys.py"
#: By each family's first model.
CLASSES = {"deepwalk": "Graph", "lenet": "Network", "complex": "Knowledge", "umap": "Map", "gcn": "GraphNetwork"}
HEAD = '''\
"""The keys of each model, for editors and type checkers. None leaves a key to its default.

app/python/write_keys.py writes this file from the settings' schema.
"""

# fmt: off

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict, TypeVar, Unpack, cast, overload


class Shaped(Protocol):
    """An array, a sparse matrix, a tensor or a frame."""

    @property
    def shape(self) -> Any: ...


class HasName(Protocol):
    """A run."""

    name: str


Data: TypeAlias = str | os.PathLike[str] | Shaped | Sequence[Any] | Mapping[Any, Any] | HasName
Devices: TypeAlias = str | int | Sequence[int]
Text: TypeAlias = str | float | os.PathLike[str] | Sequence[str | float] | HasName
Result = TypeVar("Result", covariant=True)


class Options(TypedDict, total=False):
    #: The run's name. Without it, the run gets a free one.
    name: str | None
    #: A named set of settings, which other keys overrule.
    preset: str | None
    #: "auto", "all", "cpu", a GPU's number, or several.
    devices: Devices | None
    #: A cap on each GPU, such as "8GiB".
    gpu_memory: str | None
    seed: int | None
    #: [USER@]HOST, to train on a server through ssh.
    host: str | None
    #: The folder that keeps datasets and runs. Without it, the window's is used.
    workspace: str | os.PathLike[str] | None
    #: Whether progress and notices are shown.
    progress: bool
'''
TAIL = """

def with_typed_keys(function: Callable[..., Result]) -> TakesKeys[Result]:
    return cast("TakesKeys[Result]", function)
"""


def literal(values: list[str], indent: str) -> str:
    listed = ", ".join(json.dumps(value) for value in values)
    if len(listed) <= 70:
        return f"Literal[{listed}]"
    lines = textwrap.fill(listed, 116, initial_indent=indent * 2, subsequent_indent=indent * 2)
    return f"Literal[\n{lines}\n{indent}]"


def annotation(setting: Message) -> str:
    match enum_name(setting, "type"):
        case "CHOICE":
            return literal(list(setting.choices), "    ")
        case "TEXT":
            return "Text | Shaped" if setting.key in COLUMN_KEYS else "Text"
        case other:
            return {"INTEGER": "int", "REAL": "float", "BOOLEAN": "bool", "PATH": "Data"}[other]


def fields(settings: list[Message]) -> Iterator[str]:
    for setting in settings:
        yield from textwrap.wrap(english(setting.help), 120, initial_indent="    #: ", subsequent_indent="    #: ")
        yield f"    {setting.key}: {annotation(setting)} | None"


def keys_module() -> str:
    catalog = connect(Place(None, None)).catalog
    families: dict[int, list[Message]] = {}
    for model in catalog.models:
        families.setdefault(model.family, []).append(model)
    own = {
        family: {setting.key: setting for model in models for setting in model.settings.settings}
        for family, models in families.items()
    }
    # What all families have alike stands once. A class cannot give a key another type than its base has.
    everywhere = {option.key: option for option in catalog.import_options[""].settings}
    hidden = {key: everywhere.pop(key) for key in list(everywhere) if any(key in keys for keys in own.values())}
    everywhere.update({key: one for key, one in own[0].items() if all(keys.get(key) == one for keys in own.values())})
    lines = [HEAD, "", "class CommonKeys(Options, total=False):", *fields(list(everywhere.values()))]
    overloads = ["", "", "class TakesKeys(Protocol[Result]):"]
    for family, models in families.items():
        name = CLASSES.get(models[0].name, models[0].name.title()) + "Keys"
        settings = [one for key, one in (hidden | own[family]).items() if key not in everywhere]
        lines += ["", "", f"class {name}(CommonKeys, total=False):", *fields(settings)]
        overloads += [
            "    @overload",
            "    def __call__(",
            "        self,",
            f"        model: Literal[{', '.join(json.dumps(model.name) for model in models)}],",
            f"        data: Data, **keys: Unpack[{name}],",
            "    ) -> Result: ...",
        ]
    return "\n".join([*lines, *overloads]) + "\n" + TAIL


if __name__ == "__main__":
    text = keys_module()
    FILE.write_text(text)
    print(f"Wrote {FILE}", file=sys.stderr)
