"""Turns frames, arrays and rows into Arrow tables, and those into Parquet. No value passes through text."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from trainyard._kinds import is_dict, is_frame, is_masked, is_pandas, is_sparse
from trainyard._types import ColumnType
from trainyard.errors import InputError

#: The engine takes a column of this name for an index.
INDEX = "__index_level_0__"
CELLS_A_BATCH = 1 << 23
MOST_NOTED_CATEGORIES = 1000


def column_of(values: Any, name: str) -> pa.Array | pa.ChunkedArray:
    try:
        if isinstance(values, pa.Array | pa.ChunkedArray):
            return values
        if is_pandas(values, "Series", "Index", "Categorical"):
            return _pandas_column(values)
        if hasattr(values, "__arrow_c_stream__"):
            return pa.chunked_array(values)
        if not isinstance(values, list | tuple | range):
            values = np.asanyarray(values)
            values = values[:, 0] if values.shape[1:] == (1,) else values
            values = values.astype(values.dtype.newbyteorder("="), copy=False) if values.dtype.kind in "iuf" else values
        return pa.array(_with_paths_as_text(values), from_pandas=True)
    except (pa.ArrowException, TypeError, OverflowError) as failure:
        advice = "Give all its values one type."
        if is_pandas(values, "Series") and not isinstance(values.name, str):
            advice += " If this is one row, give it as a frame, such as frame.iloc[[0]]."
        raise InputError(f'The column "{name}" cannot be read ({failure}). {advice}') from None


def _pandas_column(values: Any) -> pa.Array | pa.ChunkedArray:
    array = getattr(values, "array", values)
    if is_pandas(array, "Categorical") and array.categories.dtype.name.startswith(("interval", "period")):
        array = array.rename_categories(str)
    elif array.dtype.name.startswith("period"):
        array = array.to_timestamp()
    elif hasattr(array, "to_dense"):
        array = array.to_dense()
    return pa.array(_with_paths_as_text(array), from_pandas=True)


def _with_paths_as_text(values: Any) -> Any:
    return [os.fspath(one) for one in values] if len(values) and isinstance(values[0], os.PathLike) else values


def table_of(data: Any, headings: Sequence[str] = ()) -> pa.Table:
    """Columns without names of their own get the headings. Without those they are f0, f1 and so on, as in XGBoost."""
    named: Sequence[object] = ()
    if is_pandas(data, "DataFrame"):
        columns = [values for _, values in data.items()]
        named = () if list(data.columns) == list(range(len(columns))) else list(data.columns)
    elif is_dict(data):
        is_one_row = all(value is None or np.isscalar(value) or not np.iterable(value) for value in data.values())
        named, columns = list(data), [[value] if is_one_row else value for value in data.values()]
    elif is_frame(data):
        table = pa.table(data)
        named, columns = table.column_names, table.columns
    elif isinstance(data, list | tuple) and data and all(isinstance(row, list | tuple) for row in data):
        if len({len(row) for row in data}) > 1:
            raise InputError("The rows differ in length. Give each the same columns.")
        columns = list(zip(*data, strict=True))
    elif isinstance(data, list) and data and all(isinstance(row, Mapping) for row in data):
        named = list({key: None for row in data for key in row})
        columns = [[row.get(key) for row in data] for key in named]
    elif getattr(getattr(data, "dtype", None), "names", None):
        named, columns = data.dtype.names, [data[name] for name in data.dtype.names]
    elif isinstance(data, pa.Array | pa.ChunkedArray) or np.ndim(data) == 1:
        named, columns = [data.name] if getattr(data, "name", None) else (), [data]
    elif np.ndim(data) == 2:
        columns = list((data if is_masked(data) else np.asarray(data)).T)
    else:
        raise InputError(f"A table has two axes, and this {type(data).__name__} has {np.ndim(data)}. Reshape it.")

    if not named and headings and len(columns) > len(headings):
        raise InputError(
            f"This has {len(columns)} columns without names, where {', '.join(headings)} are expected. "
            "Give a frame with named columns, or a SciPy matrix."
        )
    names = [str(name) for name in named or headings[: len(columns)] or (f"f{at}" for at in range(len(columns)))]
    arrays = [column_of(values, name) for name, values in zip(names, columns, strict=True)]
    if len({len(array) for array in arrays}) > 1:
        raise InputError("The columns differ in length. Give each a value for every row.")
    if not named and not headings and len(arrays) == 1 and _value_type(arrays[0].type) == "text":
        names = ["text"]
    return pa.table(arrays, names=names)


def with_columns(table: pa.Table, columns: Mapping[str, Any]) -> pa.Table:
    """Puts them first, in their order."""
    for name, values in reversed(list(columns.items())):
        if name in table.column_names:
            raise InputError(f'The data has a column "{name}" already. Drop it, or give its name in place of values.')
        if getattr(values, "shape", ())[1:] not in ((), (1,)):
            raise InputError(f'"{name}" has several values a row. Make them columns of a frame, and give their names.')
        column = column_of(values, name)
        if len(column) != len(table):
            raise InputError(f'The data has {len(table)} rows, and "{name}" has {len(column)}. Give one for each row.')
        table = table.add_column(0, name, column)
    return table


def with_whole_paths(table: pa.Table) -> pa.Table:
    """A table's paths would start at its own folder, and not at the current one."""
    for at, column in enumerate(table.columns):
        paths = column.to_pylist() if _value_type(column.type) == "text" else []
        if any(isinstance(path, str) and os.path.isfile(path) for path in paths[:100]):
            table = table.set_column(at, table.column_names[at], [[path and os.path.abspath(path) for path in paths]])
    return table


def batches_of(data: Any, headings: Sequence[str], columns: Mapping[str, Any]) -> Iterator[pa.Table]:
    """A sparse matrix is made dense in parts, so that its zeros are zeros, and not missing values."""
    if not is_sparse(data):
        yield with_columns(table_of(data, headings), columns)
        return
    matrix = data.tocsr()
    extra = with_columns(pa.table({INDEX: pa.nulls(matrix.shape[0])}), columns).drop_columns(INDEX)
    step = max(CELLS_A_BATCH // max(matrix.shape[1], 1), 1)
    for start in range(0, max(matrix.shape[0], 1), step):
        part = {name: extra[name][start : start + step] for name in columns}
        yield with_columns(table_of(matrix[start : start + step].toarray(order="F")), part)


def write_parquet(batches: Iterator[pa.Table], file: Path) -> dict[str, ColumnType]:
    """Returns the types that the columns had."""
    first = next(batches)
    if first.num_rows == 0 or first.num_columns == 0:
        raise InputError("The data is empty. Give at least one row and one column.")
    stored = _as_stored(first)
    with pq.ParquetWriter(file, stored.schema, write_statistics=False, store_schema=False) as writer:
        writer.write_table(stored)
        for batch in batches:
            writer.write_table(_as_stored(batch))
    return {name: type_of(column) for name, column in zip(first.column_names, first.columns, strict=True)}


def _as_stored(table: pa.Table) -> pa.Table:
    """Replaces the types that Parquet would lose."""
    columns = []
    for name, column in zip(table.column_names, table.columns, strict=True):
        if pa.types.is_dictionary(column.type):
            parts = [part.dictionary.cast(pa.large_string()).take(part.indices) for part in column.chunks]
            column = pa.chunked_array(parts)
        elif pa.types.is_string_view(column.type):
            column = column.cast(pa.large_string())
        elif pa.types.is_duration(column.type):
            seconds = {"s": 1, "ms": 1e-3, "us": 1e-6, "ns": 1e-9}[column.type.unit]
            column = pc.multiply(column.cast(pa.int64()).cast(pa.float64(), safe=False), seconds / 86400)
        elif pa.types.is_float16(column.type):
            column = pa.array(column.to_numpy().astype(np.float32), from_pandas=True)
        elif pa.types.is_struct(column.type) or isinstance(column.type, pa.BaseExtensionType):
            raise InputError(f'The column "{name}" holds {column.type}. Make it numbers, text or dates, or drop it.')
        columns.append(column)
    return pa.table(columns, names=table.column_names)


def _value_type(arrow: pa.DataType) -> str:
    if pa.types.is_integer(arrow):
        return "integer"
    return "real" if pa.types.is_floating(arrow) else "boolean" if pa.types.is_boolean(arrow) else "text"


def type_of(column: pa.Array | pa.ChunkedArray) -> ColumnType:
    if not pa.types.is_dictionary(column.type):
        return {"values": _value_type(column.type)}
    categories = (column.chunk(0) if isinstance(column, pa.ChunkedArray) else column).dictionary
    return {
        "values": _value_type(categories.type),
        "categories": categories.cast(pa.string()).to_pylist() if len(categories) <= MOST_NOTED_CATEGORIES else [],
        "ordered": column.type.ordered,
    }
