#!/usr/bin/env python3
"""Checks Trainyard's trees against Python's XGBoost: the same metrics from the same settings, and the same predictions
and explanations from the exported model. It uses generated tables, and with --data the public ones too."""

import argparse
import gzip
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
import xgboost

ROUNDS = 30
OBJECTIVES = {
    "regression": ("reg:squarederror", {"rmse": "rmse", "mae": "mae"}),
    "binary": ("binary:logistic", {"logloss": "validation_loss", "auc": "auc", "error": "accuracy"}),
    "multiclass": ("multi:softprob", {"mlogloss": "validation_loss", "merror": "accuracy"}),
    "ranking": ("rank:ndcg", {"ndcg@10": "ndcg"}),
}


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


def matrices(case: Case, features: list[str], classes: list, named: bool) -> Iterator[xgboost.DMatrix]:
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
        labels = frame[case.label].map(classes.index) if classes else frame[case.label]
        yield xgboost.DMatrix(
            values if named else values.to_numpy(), labels, weight=weight, qid=qid, enable_categorical=True
        )


def check(case: Case, program: str, device: str, folder: Path) -> float:
    """Prints a row, and returns the largest relative difference."""

    def trainyard(*words: object) -> dict:
        done = subprocess.run(
            [program, "--json", "--workspace", folder, *map(str, words)], capture_output=True, check=False
        )
        if done.returncode:
            sys.exit(done.stderr.decode())
        return json.loads(done.stdout)

    files = case.files or (folder / "train.csv", folder / "test.csv")
    if not case.files:
        for frame, file in zip((case.train, case.test), files, strict=True):
            frame.to_csv(file, index=False)
    settings = (
        {"label": case.label, "objective": case.objective, "epochs": ROUNDS, "validation": files[1]}
        | case.parameters
        | case.columns
    )
    run = trainyard(
        "train",
        "trees",
        files[0],
        "--name",
        "r",
        "--devices",
        device,
        "--export",
        folder / "model.json",
        *(f"--set={key}={value}" for key, value in settings.items()),
    )
    trainyard("export", "r", "--to", folder / "model.ubj")
    trainyard("predict", "r", files[1], "--to", folder / "predictions.csv")

    exported = [xgboost.Booster(model_file=folder / name) for name in ("model.json", "model.ubj")]
    names = exported[0].feature_names
    features = names or list(case.train.columns.drop(case.label))
    objective, metrics = OBJECTIVES[case.objective]
    classes = sorted(case.train[case.label].unique()) if case.objective in ("binary", "multiclass") else []
    train, test = matrices(case, features, classes, bool(names))
    parameters = {
        "objective": objective,
        "eval_metric": list(metrics),
        "seed": 1,
        "device": "cpu" if device == "cpu" else "cuda",
    } | case.parameters
    if case.objective == "multiclass":
        parameters["num_class"] = len(classes)
    history: dict = {}
    booster = xgboost.train(parameters, train, ROUNDS, evals=[(test, "test")], evals_result=history, verbose_eval=False)
    theirs = {ours: abs((ours == "accuracy") - history["test"][name][-1]) for name, ours in metrics.items()}
    gaps = {"metrics": max(abs(run["metrics"][name] - value) / max(value, 1) for name, value in theirs.items())}

    written = pd.read_csv(folder / "predictions.csv")
    columns = [f"probability_{name}" for name in classes[len(classes) == 2 :]] or ["prediction"]
    predicted = written[columns].to_numpy().squeeze()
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="cpu", choices=("cpu", "0"))
    parser.add_argument(
        "--data", type=Path, help="a folder with adult, agaricus, california-housing, titanic and wine-quality"
    )
    given = parser.parse_args()
    failed = []
    for case in [*generated(), *(public(given.data.resolve()) if given.data else [])]:
        with tempfile.TemporaryDirectory() as folder:
            if not check(case, given.program, given.device, Path(folder)) < 1e-5:
                failed.append(case.name)
    if failed:
        sys.exit(f"These differ from Python's XGBoost: {', '.join(failed)}")


if __name__ == "__main__":
    main()
