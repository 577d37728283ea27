"""Compares `embed` on a real text model of each architecture with sentence-transformers. It downloads 2.3 GB."""

import os
import sys

import harness
import numpy as np
import pandas as pd

MODELS = [
    "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2@e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "distilbert/distilbert-base-uncased@12040accade4e8a0f71eabdb258fecc2e7e948be",
    "FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/xlm-roberta-base@e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
]
TEXTS = [
    "Where is my new card?",
    "Der Zug nach Köln fährt heute von Gleis 12 ab.",
    "今天的火车晚点了二十分钟。",
    " ".join(f"Wagon {number} carries timber, and waits in the yard." for number in range(12)),
]


def results(encode):
    return {
        f"{model}: text {number}": harness.summary(vector, 48)
        for model in MODELS
        for number, vector in enumerate(encode(model))
    }


def ours(trainyard, inputs):
    pd.DataFrame({"text": TEXTS}).to_csv("texts.csv", index=False)

    def encode(model):
        trainyard("embed", model, "texts.csv", "--to", "vectors.npy", "--devices", "cpu")
        return np.load("vectors.npy")

    return results(encode)


def theirs(trainyard):
    import sentence_transformers
    import transformers

    def encode(model):
        name, revision = model.split("@")
        return sentence_transformers.SentenceTransformer(name, revision=revision).encode(TEXTS)

    packages = (sentence_transformers, transformers)
    return {package.__name__: package.__version__ for package in packages}, results(encode)


if __name__ == "__main__":
    if not os.environ.get("TRAINYARD_FULL_TESTS") and "--record" not in sys.argv:
        print("SKIP   : Downloads real models: set TRAINYARD_FULL_TESTS=1")
        sys.exit(harness.SKIPPED)
    harness.main(ours, theirs)
