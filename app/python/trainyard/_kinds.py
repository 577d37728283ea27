"""Tells what an argument is, without importing a library that the program has not imported itself."""

import os
import sys
from collections.abc import Iterable, Mapping
from typing import Any, TypeGuard

#: These kinds of data may be given as (X, y).
LABELLED_KINDS = ("table", "images", "vectors", "nodes")


def is_path(data: object) -> bool:
    return isinstance(data, str | os.PathLike)


def is_pandas(data: object, *classes: str) -> bool:
    return "pandas" in sys.modules and isinstance(data, tuple(getattr(sys.modules["pandas"], name) for name in classes))


def is_sparse(data: object) -> bool:
    return "scipy.sparse" in sys.modules and bool(sys.modules["scipy.sparse"].issparse(data))


def is_dict(data: object) -> TypeGuard[Mapping[Any, Any]]:
    """SciPy's DOK matrices are dicts as well, and are not meant."""
    return isinstance(data, Mapping) and not is_sparse(data)


def is_frame(data: object) -> bool:
    """Whether it has named columns: pandas, Arrow, Polars, or a dict."""
    if is_dict(data) or is_pandas(data, "DataFrame"):
        return True
    return hasattr(data, "__arrow_c_stream__") and (hasattr(data, "schema") or hasattr(data, "columns"))


def holds_pictures(data: Any) -> bool:
    """Whether it is an array or a list of pictures, or lists their files."""
    if is_path(data) or is_frame(data) or is_sparse(data) or not isinstance(data, Iterable):
        return False
    first = next(iter(data), None)
    return len(getattr(first, "shape", ())) > 1 or (is_path(first) and os.path.isfile(str(first)))


def headings_of(data: Any) -> list[object]:
    if not is_frame(data):
        return []
    if is_dict(data) or is_pandas(data, "DataFrame"):
        return list(data.keys())
    return list(data.schema.names if hasattr(data, "read_all") else getattr(data, "column_names", None) or data.columns)


def split_labels(data: Any, kind: str) -> tuple[Any, Any]:
    """Takes (X, y) apart. Any other data has None for its labels."""
    is_pair = isinstance(data, tuple) and len(data) == 2 and all(hasattr(part, "__len__") for part in data)
    return data if is_pair and kind in LABELLED_KINDS and not any(map(is_path, data)) else (data, None)


def is_masked(data: object) -> bool:
    return "numpy.ma" in sys.modules and isinstance(data, sys.modules["numpy.ma"].MaskedArray)
