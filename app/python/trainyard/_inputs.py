"""Writes data from memory to a file that the engine reads as the wanted kind of data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from trainyard._kinds import is_dict, is_frame, is_masked, is_pandas, is_sparse
from trainyard._types import ColumnType
from trainyard.errors import InputError

#: What the columns of an array mean. "nodes", "labels" and "titles" are tables whose first column has names.
HEADINGS = {
    "graph": ("source", "target", "weight"),
    "triples": ("head", "relation", "tail"),
    "interactions": ("user", "item", "value", "timestamp"),
    "images": ("path",),
    "labels": ("node", "label"),
    "titles": ("id", "title"),
}
#: The key under which a note has the type of the names in an array.
NAMES = ""


class Written(NamedTuple):
    file: Path
    #: By column.
    types: dict[str, ColumnType]
    #: What Python calls the rows: a frame's index, or their numbers. It is None where the rows are no samples.
    index: Any = None


def numbers_in(data: Any) -> "np.ndarray[Any, Any] | None":
    """Returns the data as an array, if that is what it is and it holds numbers."""
    if is_frame(data) or is_sparse(data) or is_pandas(data, "Series") or is_masked(data):
        return None
    if isinstance(data, list | tuple) and data and isinstance(data[0], str):
        return None
    try:
        array = np.asarray(data)
    except ValueError:
        return None
    except (TypeError, RuntimeError) as failure:
        raise InputError(f"This {type(data).__name__} is no array for NumPy. {failure}") from None
    if array.ndim == 0:
        raise InputError(f"A {type(data).__name__} is no data. Give a path, an array, a matrix, a frame or a list.")
    return array if array.dtype.kind in "biuf" else None


def write_data(data: Any, kind: str, columns: Mapping[str, Any], folder: Path) -> Written:
    """`columns` have a value for each row, such as its label."""
    for name, values in columns.items():
        if is_pandas(data, "DataFrame", "Series") and is_pandas(values, "Series") and len(values) == len(data):
            if not values.index.equals(data.index) and values.index.sort_values().equals(data.index.sort_values()):
                raise InputError(
                    f'"{name}" has the rows of the data in another order. Sort both alike, or give an array.'
                )
    if type(data).__module__.startswith("networkx.classes") and hasattr(data, "edges"):
        raise InputError("Give a NetworkX graph as its edges: networkx.to_pandas_edgelist(graph).")
    array = numbers_in(data)
    if array is not None and array.size == 0:
        raise InputError("The data is empty. Give at least one row and one column.")
    if kind == "graph" and is_sparse(data):
        return _write_adjacency(data, folder / "matrix.npz")
    if kind == "graph" and array is not None:
        np.save(folder / "array.npy", np.ascontiguousarray(array))
        return Written(folder / "array.npy", {NAMES: {"values": "integer"}})
    if kind == "vectors" and is_sparse(data):
        array = data.astype(np.float32).toarray()
    if kind in ("images", "vectors") and array is not None:
        return _write_samples(array, kind, columns.get("label"), folder / "array.npz")
    return _write_table(data, kind, columns, folder)


def _write_adjacency(matrix: Any, file: Path) -> Written:
    import scipy.sparse

    scipy.sparse.save_npz(file, matrix.tocsr(), compressed=False)
    return Written(file, {NAMES: {"values": "integer"}})


def _write_samples(array: "np.ndarray[Any, Any]", kind: str, labels: Any, file: Path) -> Written:
    arrays: dict[str, Any] = {"x": np.ascontiguousarray(array)}
    types: dict[str, ColumnType] = {}
    if kind == "vectors":
        arrays["names"], types[NAMES] = np.arange(len(array)), {"values": "integer"}
    if labels is not None and np.ndim(labels) > 1:
        arrays["y"] = np.ascontiguousarray(labels)
    elif labels is not None:
        from trainyard._tables import column_of, type_of

        column = column_of(labels, "label")
        if column.null_count > 0:
            raise InputError("Some labels are missing. Leave those samples out.")
        types["label"] = type_of(column)
        is_number = types["label"] in ({"values": "integer"}, {"values": "real"})
        arrays["y"] = np.asarray(column if is_number else column.cast("string").to_pylist())
    np.savez(file, **arrays)
    return Written(file, types, range(len(array)))


def _write_table(data: Any, kind: str, columns: Mapping[str, Any], folder: Path) -> Written:
    import pyarrow.parquet as pq

    from trainyard import _tables

    stem = "frame" if is_frame(data) else "matrix" if is_sparse(data) else "array"
    index = data.index if is_pandas(data, "DataFrame", "Series") else None
    headings = HEADINGS.get(kind, ())
    if kind == "interactions" and is_sparse(data):
        entries = data.tocsr().tocoo()
        there = entries.data != 0
        data = {"user": entries.row[there], "item": entries.col[there]}
        if (entries.data[there] != 1).any():
            data["value"] = entries.data[there]
    elif kind in ("labels", "titles") and is_dict(data) and all(map(np.isscalar, data.values())):
        data = list(data.items())
    elif kind in ("labels", "titles") and not is_frame(data) and np.ndim(data) == 1:
        data = dict(zip(headings, (range(len(data)) if index is None else index, data), strict=True))
    elif kind in ("nodes", "labels", "titles") and index is not None and (index.name or index.dtype.kind not in "iu"):
        columns = {str(index.name or "node"): index, **columns}
    elif kind == "nodes" and not is_frame(data) and len(np.shape(data)) == 1:
        data = {"node": data}
    elif kind == "nodes" and not is_frame(data) and len(np.shape(data)) == 2:
        columns = {"node": np.arange(np.shape(data)[0]), **columns}
    elif kind == "nodes" and columns:
        # The names must stay first.
        table = _tables.table_of(data)
        data, columns = table.remove_column(0), {table.column_names[0]: table[0], **columns}
    elif kind == "images":
        data = _tables.with_whole_paths(_tables.table_of(data, headings))
    elif kind == "vectors":
        data = _tables.table_of(data)
        columns = {_tables.INDEX: index if index is not None and index.is_unique else range(len(data)), **columns}

    file = folder / f"{stem}.parquet"
    types = _tables.write_parquet(_tables.batches_of(data, headings, columns), file)
    return Written(file, types, index if index is not None else range(pq.read_metadata(file).num_rows))
