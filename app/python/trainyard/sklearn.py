"""Estimators for scikit-learn: boosted trees and UMAP.

A fit is a run in a temporary workspace, which goes with its estimator. With `workspace` or `host`, the run stays there.
A pickled estimator holds its model, and opens on any machine that has Trainyard.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    ClassNamePrefixFeaturesOutMixin,
    RegressorMixin,
    TransformerMixin,
)
from sklearn.utils import Tags, check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    _check_sample_weight,
    check_array,
    check_consistent_length,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from trainyard._fitted import Fitted
from trainyard._kinds import is_frame, is_sparse
from trainyard._run import Run
from trainyard.errors import InputError
from trainyard.keys import Devices

__all__ = ["UMAP", "TreesClassifier", "TreesRegressor"]

#: In scikit-learn each column of X is a feature, whatever it is called.
NO_ROLES = {"id": "", "index_column": "none", "split_column": "none", "weight_column": "none", "dates": "none"}


class _Estimator(BaseEstimator):
    random_state: Any
    devices: Devices | None
    host: str | None
    workspace: str | None
    verbose: bool
    settings: Mapping[str, Any] | None

    @property
    def run_(self) -> Run:
        """The run, with its metrics, its notices and its exports."""
        check_is_fitted(self)
        return self._fitted.run()

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_fitted")

    def _train(self, model: str, data: Any, keys: dict[str, Any], keeps_data: bool = False) -> None:
        seed = self.random_state
        if isinstance(seed, np.random.RandomState):
            seed = check_random_state(seed).randint(2**31)
        keys = {**keys, "seed": seed, "devices": self.devices, "progress": bool(self.verbose), **(self.settings or {})}
        self._fitted = Fitted(model, data, keys, self.host, self.workspace, keeps_data)


class _Trees(_Estimator):
    def __init__(
        self,
        *,
        n_estimators: int | None = None,
        learning_rate: float | None = None,
        max_depth: int | None = None,
        subsample: float | None = None,
        colsample_bytree: float | None = None,
        min_child_weight: float | None = None,
        gamma: float | None = None,
        reg_lambda: float | None = None,
        reg_alpha: float | None = None,
        patience: int | None = None,
        holdout: float | None = None,
        settings: Mapping[str, Any] | None = None,
        random_state: int | np.random.RandomState | None = None,
        devices: Devices | None = None,
        host: str | None = None,
        workspace: str | None = None,
        verbose: bool = False,
    ) -> None:
        """`n_estimators` is the setting `epochs`, and `settings` takes any other key. None leaves one to Trainyard."""
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.max_depth = max_depth
        self.subsample = subsample
        self.colsample_bytree = colsample_bytree
        self.min_child_weight = min_child_weight
        self.gamma = gamma
        self.reg_lambda = reg_lambda
        self.reg_alpha = reg_alpha
        self.patience = patience
        self.holdout = holdout
        self.settings = settings
        self.random_state = random_state
        self.devices = devices
        self.host = host
        self.workspace = workspace
        self.verbose = verbose

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.sparse = True
        return tags

    def _features(self, X: Any, reset: bool) -> Any:
        """A frame keeps its categories, its text and its dates."""
        if not is_frame(X):
            rules = {"accept_sparse": "csr", "ensure_all_finite": "allow-nan", "ensure_min_samples": 2 if reset else 1}
            X = validate_data(self, X, reset=reset, **rules)
            names = getattr(self, "feature_names_in_", None)
            return X if names is None else pd.DataFrame(X.toarray() if hasattr(X, "toarray") else X, columns=names)
        X = X if isinstance(X, pd.DataFrame) else _as_pandas(X)
        validate_data(self, X, reset=reset, skip_check_array=True)
        return X.set_axis(self._names(), axis="columns").reset_index(drop=True)

    def _names(self) -> list[str]:
        return list(getattr(self, "feature_names_in_", [f"f{at}" for at in range(self.n_features_in_)]))

    def _column(self, name: str, values: NDArray[Any]) -> pd.Series[Any]:
        """Gives them a name that no feature has."""
        while name in {feature.strip().lower() for feature in self._names()}:
            name += "_"
        return pd.Series(values, name=name)

    def _fit(self, X: Any, y: NDArray[Any], sample_weight: Any, objective: str) -> None:
        X = self._features(X, reset=True)
        check_consistent_length(X, y)
        named = ("learning_rate", "max_depth", "subsample", "colsample_bytree", "min_child_weight", "gamma")
        keys = {key: getattr(self, key) for key in (*named, "reg_lambda", "reg_alpha", "patience", "holdout")}
        keys.update(NO_ROLES, epochs=self.n_estimators, objective=objective, label=self._column("label", y))
        if sample_weight is not None:
            keys["weight"] = self._column("weight", _check_sample_weight(sample_weight, y, ensure_non_negative=True))
        self._train("trees", X, keys)
        gains = self._fitted.run().importances()["importance"]
        self.feature_importances_ = gains.reindex([name.strip() for name in self._names()], fill_value=0).to_numpy()

    def _predictions(self, X: Any) -> pd.DataFrame:
        run = self.run_
        return run.predict(self._features(X, reset=False))


def _as_pandas(frame: Any) -> pd.DataFrame:
    from trainyard._tables import table_of

    converted: pd.DataFrame = table_of(frame).to_pandas()
    return converted


def _target(y: Any, dtype: Any = None) -> NDArray[Any]:
    if y is None:
        raise InputError("This estimator requires y to be passed, but the target y is None.")
    return np.asarray(column_or_1d(check_array(y, ensure_2d=False, dtype=dtype, input_name="y"), warn=True))


class TreesClassifier(ClassifierMixin, _Trees):
    """XGBoost's trees with Trainyard's defaults, which stop early and then refit on all rows."""

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        y = _target(y)
        check_classification_targets(y)
        classes, codes = np.unique(y, return_inverse=True)
        if len(classes) < 2:
            raise InputError("The samples have only one class, so there is nothing to learn.")
        self._fit(X, codes, sample_weight, "binary" if len(classes) == 2 else "multiclass")
        self.classes_ = classes
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        columns = self._predictions(X)
        shares = columns[[f"probability_{code}" for code in range(len(self.classes_))]].to_numpy(np.float64)
        # Sums of float32 miss 1 by more than log_loss() allows.
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))

    def predict(self, X: Any) -> NDArray[Any]:
        best = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[best])


class TreesRegressor(RegressorMixin, _Trees):
    """XGBoost's trees with Trainyard's defaults. `settings={"objective": "poisson"}` chooses another loss."""

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        self._fit(X, _target(y, np.float64), sample_weight, "regression")
        return self

    def predict(self, X: Any) -> NDArray[np.float64]:
        return self._predictions(X)["prediction"].to_numpy(np.float64)


class UMAP(ClassNamePrefixFeaturesOutMixin, TransformerMixin, _Estimator):
    """A map in two or three dimensions. `transform()` puts a sample at the weighted mean of its neighbours."""

    def __init__(
        self,
        *,
        n_components: int = 2,
        n_neighbors: int | None = None,
        min_dist: float | None = None,
        metric: str = "euclidean",
        n_epochs: int | None = None,
        settings: Mapping[str, Any] | None = None,
        random_state: int | np.random.RandomState | None = None,
        devices: Devices | None = None,
        host: str | None = None,
        workspace: str | None = None,
        verbose: bool = False,
    ) -> None:
        self.n_components = n_components
        self.n_neighbors = n_neighbors
        self.min_dist = min_dist
        self.metric = metric
        self.n_epochs = n_epochs
        self.settings = settings
        self.random_state = random_state
        self.devices = devices
        self.host = host
        self.workspace = workspace
        self.verbose = verbose

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.transformer_tags.preserves_dtype = ["float32"]
        return tags

    def fit(self, X: Any, y: Any = None) -> Self:
        X = validate_data(self, X, accept_sparse="csr", dtype=np.float32, ensure_min_samples=2)
        keys = {"dim": self.n_components, "neighbors": self.n_neighbors, "epochs": self.n_epochs}
        self._train("umap", X, {**keys, "min_dist": self.min_dist, "metric": self.metric}, keeps_data=True)
        self.embedding_ = self._fitted.run().embedding().vectors
        self._n_features_out = self.embedding_.shape[1]
        return self

    def fit_transform(self, X: Any, y: Any = None, **_: Any) -> NDArray[np.float32]:
        return self.fit(X).embedding_.copy()

    def transform(self, X: Any) -> NDArray[np.float32]:
        run = self.run_
        X, known = validate_data(self, X, reset=False, accept_sparse="csr", dtype=np.float32), self._fitted.data
        # As in umap-learn, the training data gets the places that fit_transform() gave it.
        if is_sparse(X) == is_sparse(known) and X.shape == known.shape and (X != known).sum() == 0:
            return self.embedding_.copy()
        return run.predict(X)[[f"d{axis}" for axis in range(self._n_features_out)]].to_numpy(np.float32)
