#!/usr/bin/env python3
"""Checks Trainyard's trees against Python's XGBoost: the same metrics from the same settings, and the same predictions
and explanations from the exported model. It uses generated tables, and with --data the public ones too."""

import gzip
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import harness
import numpy as np
import pandas as pd
import xgboost
from xgboost_predictions import ROUNDS, Case, generated, halves, train_and_predict

OBJECTIVES = {
    "regression": ("reg:squarederror", {"rmse": "rmse", "mae": "mae"}),
    "binary": ("binary:logistic", {"logloss": "validation_loss", "auc": "auc", "error": "accuracy"}),
    "multiclass": ("multi:softprob", {"mlogloss": "validation_loss", "merror": "accuracy"}),
    "ranking": ("rank:ndcg", {"ndcg@10": "ndcg"}),
}


def read_libsvm(file: Path) -> pd.DataFrame:
    text = (gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()).decode()
    rows = [
        {"label": int(label)} | {f"f{at}": float(value) for at, value in (entry.split(":") for entry in entries)}
        for label, *entries in map(str.split, text.splitlines())
    ]
    return pd.DataFrame(rows, columns=["label", *(f"f{at}" for at in range(127))], dtype=float).astype({"label": int})


def public(data: Path) -> Iterator[Case]:
    files = (data / "adult/adult.data.gz", data / "adult/adult.test.gz")
    names = [str(number) for number in range(1, 16)]
    train, test = (pd.read_csv(file, names=names, skipinitialspace=True, na_values="?", comment="|") for file in files)
    yield Case("adult", "binary", "15", train, test.assign(**{"15": test["15"].str.rstrip(".")}), files=files)
    files = (data / "agaricus/agaricus.txt.train.gz", data / "agaricus/agaricus.txt.test")
    yield Case("agaricus", "binary", "label", *map(read_libsvm, files), files=files)
    yield Case(
        "California housing",
        "regression",
        "median_house_value",
        *halves(pd.read_csv(data / "california-housing/housing.csv.gz")),
    )
    for colour, objective in (("red", "multiclass"), ("white", "regression")):
        yield Case(
            f"{colour} wine",
            objective,
            "quality",
            *halves(pd.read_csv(data / f"wine-quality/winequality-{colour}.csv", sep=";")),
        )
    yield Case("Titanic", "binary", "Survived", *halves(pd.read_csv(data / "titanic/train.csv")))


def matrices(case: Case, features: list[str], named: bool) -> Iterator[xgboost.DMatrix]:
    known = {
        name: sorted(case.train[name].dropna().unique(), key=str.encode)
        for name in features
        if case.train[name].dtype == "str"
    }
    for frame in (case.train, case.test):
        values = frame[features].assign(
            **{name: pd.Categorical(frame[name].where(frame[name].isin(kinds)), kinds) for name, kinds in known.items()}
        )
        qid = frame[case.columns["group"]] if "group" in case.columns else None
        weight = frame[case.columns["weight"]] if "weight" in case.columns else None
        if qid is not None and weight is not None:
            weight = weight.groupby(qid).first()
        labels = frame[case.label].map(case.classes.index) if case.classes else frame[case.label]
        yield xgboost.DMatrix(
            values if named else values.to_numpy(), labels, weight=weight, qid=qid, enable_categorical=True
        )


def train_in_xgboost(case: Case, features: list[str], named: bool, device: str) -> tuple:
    """Returns the booster, the test rows, and their metrics under Trainyard's names."""
    objective, metrics = OBJECTIVES[case.objective]
    train, test = matrices(case, features, named)
    parameters = {"objective": objective, "eval_metric": list(metrics), "seed": 1, "device": device} | case.parameters
    if case.objective == "multiclass":
        parameters["num_class"] = len(case.classes)
    history: dict = {}
    booster = xgboost.train(parameters, train, ROUNDS, evals=[(test, "test")], evals_result=history, verbose_eval=False)
    return (
        booster,
        test,
        {ours: abs((ours == "accuracy") - history["test"][name][-1]) for name, ours in metrics.items()},
    )


def check(case: Case, trainyard: harness.Trainyard) -> float:
    """Prints a row, and returns the largest relative difference."""
    run, predicted = train_and_predict(case, trainyard, "--export", "model.json")
    exported = [xgboost.Booster(model_file=name) for name in ("model.json", trainyard.export(run["name"], "model.ubj"))]
    names = exported[0].feature_names
    features = names or list(case.train.columns.drop(case.label))
    booster, test, theirs = train_in_xgboost(
        case, features, bool(names), "cpu" if trainyard.devices == "cpu" else "cuda"
    )
    gaps = {"metrics": max(abs(run["metrics"][name] - value) / max(value, 1) for name, value in theirs.items())}

    frame = case.test[features].copy()
    listed = json.loads(exported[0].attr("categories") or "{}")
    # In any order, unless the export has said that it must be the listed one.
    step = 1 if any("cannot match a category" in notice for notice in run["notices"]) else -1
    for name, kinds in listed.items():
        frame[name] = pd.Categorical(frame[name].where(frame[name].isin(kinds)), kinds[::step])
    answers = [model.predict(test) for model in exported] + [
        exported[0].inplace_predict(frame if names else frame.to_numpy())
    ]
    gaps["predictions"] = max(np.abs(answer - predicted).max() for answer in answers) / np.abs(predicted).max()

    gains = booster.get_score(importance_type="total_gain")
    gaps["importance"] = max(
        abs(one["importance"] - gains.get(one["name"], 0) / sum(gains.values())) for one in run["features"]
    )
    if case.objective != "multiclass":
        # On a GPU, XGBoost 3.2's values for Adult do not add up to its predictions.
        booster.set_param({"device": "cpu"})
        sample = np.arange(min(500, len(frame))) * len(frame) // min(500, len(frame))
        effects = dict(
            zip(features, np.abs(booster.predict(test, pred_contribs=True)[sample, :-1]).mean(0), strict=True)
        )
        gaps["SHAP"] = max(abs(one["mean_shap"] - effects[one["name"]]) for one in run["features"]) / max(
            effects.values()
        )
    scores = ", ".join(f"{name} {run['metrics'][name]:.6g} / {value:.6g}" for name, value in theirs.items())
    print(f"| {case.name} | {scores} | {', '.join(f'{name} {gap:.1g}' for name, gap in gaps.items())} |", flush=True)
    return float(np.max(list(gaps.values())))


def main() -> None:
    parser = harness.options_of(sys.modules[__name__])
    parser.add_argument(
        "--data", type=Path, help="a folder with adult, agaricus, california-housing, titanic and wine-quality"
    )
    given = parser.parse_args()
    trainyard = harness.Trainyard(given.program, given.device)
    failed = []
    for case in [*generated(), *(public(given.data.resolve()) if given.data else [])]:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            harness.skip_without_device(trainyard)
            if not check(case, trainyard) < 1e-5:
                failed.append(case.name)
    if failed:
        sys.exit(f"These differ from Python's XGBoost: {', '.join(failed)}")


if __name__ == "__main__":
    main()
