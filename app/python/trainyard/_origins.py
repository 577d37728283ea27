"""Recalls the types that a run's data had in memory, from the notes that are kept with it."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

from trainyard._arguments import kind_for
from trainyard._connection import Connection
from trainyard._messages import FROM_MEMORY, Message, decoded
from trainyard._types import ColumnType
from trainyard.errors import InputError

if TYPE_CHECKING:
    from trainyard._inputs import Written

#: By kind of data: the import option that names the column from which each column of a result has its names.
NAME_OPTIONS = {
    "graph": {"source": "source", "target": "target"},
    "triples": {"head": "head", "tail": "tail", "answer": "tail", "relation": "relation"},
    "interactions": {"user": "user_column", "item": "item_column"},
    "vectors": {"name": "name_column"},
}


class Origins:
    """A type is None if it is not known, as for data from a file."""

    def __init__(self, connection: Connection, spec: Message) -> None:
        self._connection = connection
        self._spec = spec
        self._model = connection.model(spec.model)

    @property
    def kind(self) -> str:
        """A network has the column of a label only if it was trained on a table."""
        return "table" if self._model.kind == "images" and self._spec.settings.get("label") else str(self._model.kind)

    def kind_of_new_data(self, data: object, keys: Mapping[str, object]) -> str:
        """A graph network is asked about a table of nodes, unless it gets new edges with theirs."""
        if "nodes" in self._spec.dataset.options and "nodes" not in keys:
            return "nodes"
        return kind_for(self._model, data) if self.kind == "vectors" else self.kind

    def check_width(self, written: Written | None) -> None:
        """The engine finds columns by name, and would pass over those that an array has too many."""
        given, known = _unnamed_columns(written.types if written else {}), _unnamed_columns(self._features)
        if written and written.file.stem != "frame" and given and known and given != known:
            raise InputError(f"This has {given} columns, and the model was trained on {known}. Give rows of as many.")

    @property
    def label_name(self) -> str:
        is_column = self.kind == "table" or "nodes" in self._spec.dataset.options
        return (decoded(self._spec.settings.get("label", b"")) if is_column else "") or "label"

    @functools.cached_property
    def label(self) -> ColumnType | None:
        if labels := list(self._types(self._spec.settings.get("label", b"")).values()):
            return labels[1] if len(labels) == 2 else None
        return self._features.get(self.label_name)

    @functools.cached_property
    def names(self) -> dict[str, ColumnType | None]:
        """By the columns that results have."""
        options = NAME_OPTIONS.get(self.kind, {})
        types = {column: self._data.get("") or self._type_of_option(option) for column, option in options.items()}
        mixed = [was for column, was in types.items() if column != "relation"]
        shared = mixed[0] if mixed and all(was == mixed[0] for was in mixed) else None
        return {**types, "name": shared, "neighbor": shared}

    def _type_of_option(self, option: str) -> ColumnType | None:
        named = decoded(self._detected.get(option, b""))
        by_number = list(self._data.values())[int(named) - 1 :] if named.isdigit() else []
        was = self._data.get(named) or next(iter(by_number), None)
        # Whole numbers are floats in a column that has had gaps, and the engine names them without a point.
        return {"values": "integer" if was["values"] == "real" else was["values"]} if was else None

    @functools.cached_property
    def _detected(self) -> dict[str, bytes]:
        if not self._data:
            return {}
        options = [key.encode() + b"=" + value for key, value in self._spec.dataset.options.items()]
        source = self._spec.dataset.source
        return dict(
            self._connection.ask("datasets.preview", source=source, kind=self.kind, assignments=options).options
        )

    @functools.cached_property
    def _data(self) -> dict[str, ColumnType]:
        return self._types(self._spec.dataset.source)

    @functools.cached_property
    def _features(self) -> dict[str, ColumnType]:
        nodes = self._spec.dataset.options.get("nodes")
        return self._types(nodes) if nodes else self._data

    def _types(self, path: bytes) -> dict[str, ColumnType]:
        note = self._connection.ask("storage.note", value=path).value if FROM_MEMORY.encode() in path else b""
        return dict(json.loads(note)["types"]) if note else {}


def _unnamed_columns(types: Mapping[str, ColumnType]) -> int:
    return sum(name[:1] == "f" and name[1:].isdigit() for name in types)
