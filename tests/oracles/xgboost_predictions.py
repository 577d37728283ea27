"""Checks the predictions of trees on generated tables against those that XGBoost's Python package gave on the CPU."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import harness
import numpy as np
import pandas as pd

ROUNDS = 30


@dataclass
class Case:
    name: str
    objective: str
    label: str
    train: pd.DataFrame
    test: pd.DataFrame
    # XGBoost's own parameters, then the settings that name columns.
    parameters: dict = field(default_factory=dict)
    columns: dict = field(default_factory=dict)
    # What Trainyard reads, if not the frames as CSV.
    files: tuple[Path, Path] | None = None

    @property
    def classes(self) -> list:
        return sorted(self.train[self.label].unique()) if self.objective in ("binary", "multiclass") else []


def halves(frame: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    held = np.arange(len(frame)) % 5 == 0
    return frame[~held], frame[held]


def generated() -> Iterator[Case]:
    random = np.random.default_rng(1)
    rows = 3000
    frame = pd.DataFrame(random.normal(size=(rows, 4)).round(3), columns=["a", "b", "c", "d"])
    frame["town"] = random.choice(["Aarhus", "Bern", "Cork", "Derry", "Evora", "Faro", "Graz"], rows)
    signal = frame.a * frame.b + frame.c + frame.town.str.len() % 3 + random.normal(size=rows)
    frame.loc[random.random(rows) < 0.1, "c"] = np.nan
    weight = random.integers(1, 5, rows)
    grade = np.digitize(signal, [0, 1, 2])
    yield Case(
        "numbers",
        "regression",
        "y",
        *halves(frame.assign(y=signal.round(3), w=weight)),
        {"reg_alpha": 0.5, "gamma": 1},
        {"weight": "w"},
    )
    sampled = {"subsample": 0.8, "colsample_bytree": 0.7, "scale_pos_weight": 2, "max_bin": 64}
    yield Case(
        "two classes",
        "binary",
        "y",
        *halves(frame.assign(y=np.where(signal > 1, "yes", "no"), w=weight)),
        sampled,
        {"weight": "w"},
    )
    yield Case(
        "four classes",
        "multiclass",
        "y",
        *halves(frame.assign(y=grade * 3 + 1)),
        {"max_depth": 3, "learning_rate": 0.1},
    )
    yield Case("accents", "regression", "y", *halves(frame.assign(y=signal.round(3)).replace("Evora", "Évora")))
    queries = frame.assign(y=grade, q=np.arange(rows) // 15, w=np.arange(rows) // 15 % 3 + 1)
    yield Case("ranking", "ranking", "y", queries[:2400], queries[2400:], {}, {"group": "q", "weight": "w"})


def train_and_predict(case: Case, trainyard: harness.Trainyard, *options: str) -> tuple[dict, np.ndarray]:
    """Returns the reply of `train`, and the predictions for the test rows in the shape that XGBoost gives them."""
    files = case.files or ("train.csv", "test.csv")
    if not case.files:
        for frame, file in zip((case.train, case.test), files, strict=True):
            frame.to_csv(file, index=False)
    settings = {"label": case.label, "objective": case.objective, "epochs": ROUNDS, "validation": files[1]}
    settings |= case.parameters | case.columns
    run = trainyard(
        "train", "trees", files[0], "--preset=xgboost", "--devices", trainyard.devices, *options, **settings
    )
    trainyard("predict", run["name"], files[1], "--to", "predictions.csv")
    columns = [f"probability_{name}" for name in case.classes[len(case.classes) == 2 :]] or ["prediction"]
    return run, pd.read_csv("predictions.csv")[columns].to_numpy().squeeze()


def ours(trainyard: harness.Trainyard, _: dict) -> dict:
    return {case.name: harness.summary(train_and_predict(case, trainyard)[1]) for case in generated()}


def theirs(_: harness.Trainyard) -> tuple[str, dict]:
    import xgboost
    from xgboost_oracle import train_in_xgboost

    results = {}
    for case in generated():
        features = list(case.train.columns.drop([case.label, *case.columns.values()]))
        booster, test, _ = train_in_xgboost(case, features, True, "cpu")
        results[case.name] = harness.summary(booster.predict(test))
    return f"XGBoost {xgboost.__version__}, pandas {pd.__version__}, NumPy {np.__version__}", results


if __name__ == "__main__":
    harness.main(ours, theirs)
