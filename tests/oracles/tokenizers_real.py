"""Compares the ids of a real model of each kind with those of `tokenizers`. It downloads 15 MB from the hub."""

import os
import sys

import harness
from tokenizer_texts import SENTENCES, digests, every_character, mixed_texts, our_lines, their_lines

MODELS = [
    "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2@e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "distilbert/distilbert-base-uncased@12040accade4e8a0f71eabdb258fecc2e7e948be",
    "google-bert/bert-base-multilingual-cased@3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    "FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/xlm-roberta-base@e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
]


def results(encode):
    texts = {"texts": SENTENCES + mixed_texts(20000), "characters": every_character(0x110000, "a{0}b")}
    return {f"{model}: {name}": digests(encode(model, texts[name])) for model in MODELS for name in texts}


def ours(trainyard, inputs):
    return results(lambda model, texts: our_lines(trainyard, model, texts))


def theirs(trainyard):
    import tokenizers

    def encode(model, texts):
        return their_lines(tokenizers.Tokenizer.from_pretrained(*model.split("@")), texts)

    return {"tokenizers": tokenizers.__version__}, results(encode)


if __name__ == "__main__":
    if not os.environ.get("TRAINYARD_FULL_TESTS") and "--record" not in sys.argv:
        print("SKIP   : Downloads real tokenizers: set TRAINYARD_FULL_TESTS=1")
        sys.exit(harness.SKIPPED)
    harness.main(ours, theirs)
