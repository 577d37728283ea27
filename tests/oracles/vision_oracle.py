#!/usr/bin/env python3
"""Checks `vision` against transformers, timm and onnxruntime: the vectors of each pretrained model, and the answers
of its exported folder and of its ONNX model. Give it a folder of a few photographs in class folders."""

import json
import os
import sys
import tempfile
from pathlib import Path

import harness
import numpy as np
import onnxruntime
import pandas as pd
import timm
import torch
import transformers
from PIL import Image

MODELS = ("facebook/dinov2-small", "google/vit-base-patch16-224", "microsoft/resnet-50", "timm/resnet18.a1_in1k")
# The ONNX model resizes in floats, so a few of its bytes differ from Pillow's by one.
TOLERANCES = {"vectors": harness.TOLERANCE, "folder": harness.TOLERANCE, "ONNX": 5e-3}


def run_in_timm(model, pictures):
    prepare = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
    return model.eval()(torch.stack([prepare(picture) for picture in pictures]))


def run_in_transformers(loader, name, pictures):
    prepare = transformers.AutoImageProcessor.from_pretrained(name, backend="pil")
    model, report = loader.from_pretrained(name, output_loading_info=True)
    return model(**prepare(pictures, return_tensors="pt")), report


def their_vectors(base, pictures):
    if base.startswith("timm/"):
        return run_in_timm(timm.create_model(f"hf-hub:{base}", pretrained=True, num_classes=0), pictures)
    result, _ = run_in_transformers(transformers.AutoModel, base, pictures)
    return result.pooler_output.flatten(1) if result.last_hidden_state.ndim == 4 else result.last_hidden_state[:, 0]


def their_probabilities(folder, pictures):
    if json.loads(Path(folder, "trainyard.json").read_text())["library"] == "timm":
        return run_in_timm(timm.create_model(f"local-dir:{folder}", pretrained=True), pictures).softmax(1)
    result, report = run_in_transformers(transformers.AutoModelForImageClassification, folder, pictures)
    if any(report.values()):
        raise RuntimeError(f"{folder} does not load cleanly: {report}")
    return result.logits.softmax(1)


def onnx_probabilities(file, pictures):
    session = onnxruntime.InferenceSession(file)
    inputs = (np.asarray(picture, np.float32).transpose(2, 0, 1)[None] for picture in pictures)
    return np.concatenate([session.run(None, {"input": pixels})[0] for pixels in inputs])


def differences(trainyard, base, folder, settings):
    trainyard("embed", base, folder, "--to", "vectors.npy", "--devices", trainyard.devices, precision="fp32")
    run = trainyard.train_net("vision", folder, base=base, holdout=0, **settings)
    trainyard("predict", run, folder, "--to", "guesses.csv")
    guesses = pd.read_csv("guesses.csv")
    ours = guesses.filter(like="probability_").to_numpy()
    pictures = [Image.open(folder / name).convert("RGB") for name in guesses["name"]]
    return {
        "vectors": harness.difference(np.load("vectors.npy"), their_vectors(base, pictures).numpy()),
        "folder": harness.difference(ours, their_probabilities(trainyard.export(run, f"{run}/"), pictures).numpy()),
        "ONNX": harness.difference(ours, onnx_probabilities(trainyard.export(run, "model.onnx"), pictures)),
    }


def main():
    parser = harness.options_of(sys.modules[__name__])
    parser.add_argument("pictures", type=lambda path: Path(path).resolve())
    parser.add_argument("models", nargs="*", default=MODELS)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting of each run")
    options = parser.parse_args()
    trainyard = harness.Trainyard(options.program, options.device)
    settings = dict(one.split("=", 1) for one in options.set)
    agrees = True
    with tempfile.TemporaryDirectory() as folder, torch.no_grad():
        os.chdir(folder)
        for base in options.models:
            gaps = differences(trainyard, base, options.pictures, settings)
            print(base, ", ".join(f"{name} {gap:.1e}" for name, gap in gaps.items()), flush=True)
            agrees &= all(gap <= TOLERANCES[name] for name, gap in gaps.items())
    sys.exit(0 if agrees else 1)


if __name__ == "__main__":
    main()
