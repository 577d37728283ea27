"""Turns a call's data and keys into the paths and assignments that a request takes."""

from __future__ import annotations

import json
import numbers
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trainyard._connection import Connection
from trainyard._display import Display
from trainyard._kinds import LABELLED_KINDS, headings_of, holds_pictures, is_frame, is_pandas, is_path, split_labels
from trainyard._messages import FROM_MEMORY, Message, decoded, enum_name
from trainyard.errors import InputError

if TYPE_CHECKING:
    from trainyard._inputs import Written

#: What a path's key takes from memory. Any other takes the kind of data that the run does.
KINDS_BY_KEY = {"nodes": "nodes", "label": "labels", "titles": "titles", "start_file": "vectors"}
#: These keys name a column, and may be given its values instead.
COLUMN_KEYS = ("label", "weight", "group", "split_by_group", "split_by_time")


class Named:
    """Stands for its name in a key, as a run does."""

    name: str


def spelled(value: object) -> str:
    """Returns a value as `--set` takes it."""
    if hasattr(value, "item") and getattr(value, "ndim", None) == 0:
        value = value.item()
    if isinstance(value, Named):
        return value.name
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return str(int(value))
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, numbers.Real):
        return str(value)
    if isinstance(value, list | tuple | range) or getattr(value, "ndim", None) == 1:
        return ",".join(spelled(one) for one in value)  # type: ignore[attr-defined]
    raise InputError(f"A key takes a number, text, a path or a list of those, and no {type(value).__name__}.")


def kind_for(model: Message, data: Any) -> str:
    """Returns the kind of data that the model takes something from memory for."""
    kinds = [model.kind, *model.other_kinds]
    if "images" in kinds and holds_pictures(split_labels(data, "images")[0]):
        return "images"
    return "table" if model.kind == "images" and "table" in kinds else str(model.kind)


class Arguments:
    """Its `with` block has a folder for the files that cross, in either direction."""

    def __init__(self, connection: Connection, display: Display) -> None:
        self._connection = connection
        self._display = display
        self._folders: list[tempfile.TemporaryDirectory[str]] = []
        #: The data, if that came from memory.
        self.written: Written | None = None

    def __enter__(self) -> Arguments:
        return self

    def __exit__(self, *_: object) -> None:
        for folder in self._folders:
            folder.cleanup()

    def new_folder(self) -> Path:
        """A reader looks at what lies beside a file, so each has a folder of its own."""
        self._folders.append(
            tempfile.TemporaryDirectory(prefix=f"trainyard-{FROM_MEMORY}-", ignore_cleanup_errors=True)
        )
        return Path(self._folders[-1].name)

    def for_training(self, data: object, keys: Mapping[str, object], model: Message) -> tuple[str, list[str]]:
        """Returns the data's path or name, and each key as "key=value". The workspace keeps what came from memory."""
        given = {key: value for key, value in keys.items() if value is not None}
        kind = str(given.get("kind") or kind_for(model, data))
        if "nodes" in given:
            nodes, columns = _take_columns(given["nodes"], "nodes", given)
            given["nodes"] = nodes if is_path(nodes) else self._place(self._write(nodes, "nodes", columns), keep=True)
            columns = {}
        else:
            data, columns = _take_columns(data, kind, given)
        if not is_path(data):
            written = self._write(data, kind, columns)
            data = self._place(written, keep=True)
            if kind == "table" and not {"numbers", "categories", "dates"} & given.keys():
                given["categories"] = _categorical_columns(written) or None
        label = given.get("label")
        return spelled(data), self._assignments(given, kind, model, label if isinstance(label, str) else "label", True)

    def for_use(
        self, data: object, kind: str, keys: Mapping[str, object], label: str = "label", keep: bool = False
    ) -> tuple[str | None, list[str]]:
        """Does the same for the data of a trained model. `label` is the column that the y of (X, y) stands for."""
        if data is not None and not is_path(data):
            self.written = self._write_labelled(data, kind, label)
            data = self._place(self.written, keep)
        return None if data is None else spelled(data), self._assignments(keys, kind, None, label, keep)

    def _assignments(self, keys: Mapping[str, object], kind: str, model: Message, label: str, keep: bool) -> list[str]:
        # A model's own setting hides an import option of the same key.
        settings = [*self._connection.catalog.import_options[""].settings, *(model.settings.settings if model else ())]
        by_key = {setting.key: setting for setting in settings}
        assignments = []
        for key, value in keys.items():
            if key in by_key and enum_name(by_key[key], "type") == "PATH" and _is_collection(value):
                value = self._place(self._write_labelled(value, KINDS_BY_KEY.get(key, kind), label), keep)
            if value is not None:
                assignments.append(f"{key}={spelled(value)}")
        return assignments

    def _write(self, data: object, kind: str, columns: Mapping[str, object]) -> Written:
        from trainyard._inputs import write_data

        return write_data(data, kind, columns, self.new_folder())

    def _write_labelled(self, data: object, kind: str, label: str) -> Written:
        data, labels = split_labels(data, kind)
        heading = label if kind in ("table", "nodes") else "label"
        return self._write(data, kind, {} if labels is None else {heading: labels})

    def _place(self, written: Written, keep: bool) -> str:
        if not keep:
            return str(written.file)
        note = json.dumps({"types": written.types})
        return decoded(self._connection.ask("storage.keep", self._display, file=str(written.file), note=note).value)


def _is_collection(value: object) -> bool:
    return (
        not is_path(value) and (hasattr(value, "__len__") or hasattr(value, "shape")) and getattr(value, "ndim", 1) > 0
    )


def _take_columns(data: Any, kind: str, given: dict[str, object]) -> tuple[object, dict[str, object]]:
    """Returns the data without its y, and by heading the values that keys have for its rows. Those keys change."""
    data, labels = split_labels(data, kind)
    if labels is not None and given.setdefault("label", labels) is not labels:
        raise InputError("The labels are given twice. Give either (X, y) or label.")
    is_table = kind in ("table", "nodes")
    headings = headings_of(data)
    columns = {}
    for key in COLUMN_KEYS if kind == "table" else ["label"] if kind in LABELLED_KINDS else []:
        values: Any = given.get(key)
        is_list = isinstance(values, list | tuple)
        names_columns = is_list and all(isinstance(one, str) and (one in headings or is_path(data)) for one in values)
        if not _is_collection(values) or names_columns or (kind == "vectors" and (is_frame(values) or is_path(data))):
            continue
        if is_path(data) or is_frame(values):
            raise InputError(f"{key} takes a column's name, or one value for each row of data in memory.")
        own = values.name if is_table and is_pandas(values, "Series") else None
        heading = own if isinstance(own, str) and own.isidentifier() else key
        # As a second column, a frame's own would stay among the features.
        if not (own in headings and is_pandas(data, "DataFrame") and data[own].equals(values)):
            columns[heading] = values
        given[key] = (heading if heading in columns else str(own)) if is_table else None
    return data, columns


def _categorical_columns(written: Written) -> list[str]:
    """Categories that spell dates would else be read as dates. The option takes names between commas, or numbers."""
    names = [name for name, was in written.types.items() if "categories" in was]
    return [name for name in names if "," not in name and name.strip() and not name.isdigit()]
