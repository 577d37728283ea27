"""Compares default trees with the defaults of scikit-learn, LightGBM and CatBoost, over five splits of five tables.

Usage: tree_quality.py FOLDER [--cli PROGRAM]
FOLDER holds adult/, california-housing/, titanic/ and wine-quality/. The error is the log loss or the RMSE.
These tables repeat rows, so it is also given for the test rows whose features no training row has.
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import catboost
import lightgbm
import numpy as np
import pandas as pd
from sklearn import ensemble, metrics, model_selection

SPLITS = 5


def read_tables(folder):
    """Gives each table's name, and its rows with the column to predict as "target"."""
    adult = pd.read_csv(folder / "adult/adult.data.gz", header=None, skipinitialspace=True, na_values="?")
    adult = adult.add_prefix("column_").rename(columns={"column_14": "target"})
    yield "adult", adult.assign(target=adult.target.str.startswith(">").astype(int))
    housing = pd.read_csv(folder / "california-housing/housing.csv.gz")
    yield "housing", housing.rename(columns={"median_house_value": "target"})
    titanic = pd.read_csv(folder / "titanic/train.csv").drop(columns=["PassengerId", "Name", "Ticket", "Cabin"])
    yield "titanic", titanic.rename(columns={"Survived": "target"})
    for colour in ("red", "white"):
        wine = pd.read_csv(folder / f"wine-quality/winequality-{colour}.csv", sep=";")
        yield f"{colour} wine", wine.rename(columns={"quality": "target"})


def splits(table):
    words = [name for name in table if not pd.api.types.is_numeric_dtype(table[name])]
    table = table.astype(dict.fromkeys(words, "category"))
    for train, test in model_selection.KFold(SPLITS, shuffle=True, random_state=0).split(table):
        yield table.iloc[train], table.iloc[test]


def is_binary(rows):
    return rows.target.nunique() == 2


def fit_and_predict(model, train, test):
    model.fit(train.drop(columns="target"), train.target)
    features = test.drop(columns="target")
    return model.predict_proba(features)[:, 1] if is_binary(train) else model.predict(features)


def with_scikit_learn(train, test):
    kind = ensemble.HistGradientBoostingClassifier if is_binary(train) else ensemble.HistGradientBoostingRegressor
    return fit_and_predict(kind(random_state=0), train, test)


def with_lightgbm(train, test):
    kind = lightgbm.LGBMClassifier if is_binary(train) else lightgbm.LGBMRegressor
    return fit_and_predict(kind(verbose=-1), train, test)


def with_catboost(train, test):
    words = list(train.select_dtypes("category"))
    kind = catboost.CatBoostClassifier if is_binary(train) else catboost.CatBoostRegressor
    spelled = (rows.assign(**{name: rows[name].cat.codes for name in words}) for rows in (train, test))
    return fit_and_predict(kind(cat_features=words, verbose=False, allow_writing_files=False), *spelled)


def with_trainyard(program, train, test):
    with tempfile.TemporaryDirectory() as folder:
        train.to_csv(f"{folder}/known.csv", index=False)
        test.drop(columns="target").to_csv(f"{folder}/new.csv", index=False)
        for words in ("train trees known.csv --name run --devices cpu", "predict run new.csv --to out.csv"):
            subprocess.run([program, "--workspace", "w", *words.split()], cwd=folder, check=True, capture_output=True)
        return pd.read_csv(f"{folder}/out.csv")["probability_1" if is_binary(train) else "prediction"].to_numpy()


def error_of(test, predicted):
    return (metrics.log_loss if is_binary(test) else metrics.root_mean_squared_error)(test.target, predicted)


def error_on_new_rows(train, test, predicted):
    known, asked = (pd.util.hash_pandas_object(rows.drop(columns="target"), index=False) for rows in (train, test))
    is_new = ~asked.isin(known).to_numpy()
    return error_of(test[is_new], predicted[is_new])


def calibration_error(test, predicted):
    """The expected calibration error, over ten bins of equal width."""
    gaps = np.bincount(np.minimum(predicted * 10, 9).astype(int), test.target - predicted)
    return np.abs(gaps).sum() / len(test)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cli", type=Path, default=Path(__file__).parents[2] / "build/release/bin/trainyard-cli")
    arguments = parser.parse_args()
    learners = {
        "Trainyard": lambda train, test: with_trainyard(arguments.cli.resolve(), train, test),
        "scikit-learn": with_scikit_learn,
        "LightGBM": with_lightgbm,
        "CatBoost": with_catboost,
    }
    for name, table in read_tables(arguments.folder):
        for learner, predict in learners.items():
            start = time.perf_counter()
            results = [(test, predict(train, test)) for train, test in splits(table)]
            line = f"{name:11} {learner:13} {(time.perf_counter() - start) / SPLITS:5.1f} s"
            line += f"  error {np.mean([error_of(*result) for result in results]):.5g}"
            on_new_rows = [
                error_on_new_rows(train, *result) for (train, _), result in zip(splits(table), results, strict=True)
            ]
            line += f"  on new rows {np.mean(on_new_rows):.5g}"
            if is_binary(table):
                line += f"  calibration {np.mean([calibration_error(*result) for result in results]):.3f}"
            print(line, flush=True)


if __name__ == "__main__":
    main()
