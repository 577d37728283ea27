"""Reads what the engine has written, as arrays and frames."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from trainyard._types import ColumnType, typed_array, typed_column

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

    from trainyard._inputs import Written


class Embedding(NamedTuple):
    """Row `i` of the vectors is that of `names[i]`."""

    names: NDArray[Any]
    vectors: NDArray[np.float32]


def read_vectors(file: Path, names_were: ColumnType | None = None) -> Embedding:
    import numpy as np

    with np.load(file) as arrays:
        return Embedding(typed_array(arrays["names"], names_were), arrays["vectors"])


def named_as_rows(embedding: Embedding, data: Written | None) -> Embedding:
    """The engine numbers rows from 1. Data from memory has an index, or counts from 0."""
    import numpy as np

    if data is None or data.index is None or not all(name.isdigit() for name in embedding.names[:100]):
        return embedding
    numbers = typed_array(embedding.names, {"values": "integer"})
    for first in (0, 1):
        if np.array_equal(numbers, np.arange(len(data.index)) + first):
            return embedding._replace(names=np.asarray(data.index))
    return embedding


def read_frame(file: Path, types: Mapping[str, ColumnType | None]) -> pd.DataFrame:
    import pyarrow.parquet as pq

    frame: pd.DataFrame = pq.ParquetFile(file).read().to_pandas()
    for name in frame.columns:
        if types.get(name) is not None:
            frame[name] = typed_column(frame[name], types[name])
    return frame
