"""The engine gives names and classes as text. This gives them back the types that they had in memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NotRequired, TypedDict

if TYPE_CHECKING:
    from numpy.typing import NDArray


class ColumnType(TypedDict):
    #: "integer", "real", "boolean" or "text".
    values: str
    #: Only categorical columns have these two. The list is empty if it would be long.
    categories: NotRequired[list[str]]
    ordered: NotRequired[bool]


def typed_array(spelled: NDArray[Any], was: ColumnType | None) -> NDArray[Any]:
    """Leaves them text unless all are of that type, which names such as userId:3 are not."""
    import numpy as np

    values = was["values"] if was else "text"
    if values == "boolean" and np.isin(spelled, ["true", "false"]).all():
        return np.asarray(spelled == "true")
    for dtype in {"integer": (np.int64, np.uint64), "real": (np.float64,)}.get(values, ()):
        try:
            return spelled.astype(dtype)
        except (ValueError, TypeError, OverflowError):
            continue
    return spelled


def typed_column(spelled: Any, was: ColumnType | None) -> Any:
    """Takes and returns a pandas Series. Missing values stay so."""
    import numpy as np
    import pandas as pd

    if was is None or pd.api.types.is_numeric_dtype(spelled):
        return spelled
    known = spelled.dropna()
    column = spelled
    if (values := typed_array(known.to_numpy(dtype=object), was)).dtype != object:
        column = pd.Series(values, index=known.index, name=spelled.name)
        column = column if len(known) == len(spelled) else column.convert_dtypes().reindex(spelled.index)
    if categories := was.get("categories"):
        dtype = pd.CategoricalDtype(typed_array(np.array(categories, dtype=object), was).tolist(), was["ordered"])
        return column.astype(dtype) if column.dropna().isin(dtype.categories).all() else column
    return column
