"""Writes recorded.json: what transformers, timm and PyTorch compute for tiny models. It needs those packages.

The weights and the texts follow from formulas that tiny_models.cpp has too, so only results are stored.
"""

import json
import tempfile
import zlib
from pathlib import Path

import numpy as np
import safetensors.torch
import timm
import torch
import transformers
from torch.nn import functional

LENGTHS = [1, 5, 16, 17, 33, 64, 65, 150]
SIZES = {"vocab_size": 97, "max_position_embeddings": 160}
NO_DROPOUT = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
BLOCKS = {"hidden_size": 64, "num_hidden_layers": 2, "intermediate_size": 96, **SIZES, **NO_DROPOUT}
CONFIGS = {
    "bert": {**BLOCKS, "num_attention_heads": 2},
    "distilbert": {
        "dim": 36,
        "n_layers": 2,
        "n_heads": 3,
        "hidden_dim": 50,
        "dropout": 0,
        "attention_dropout": 0,
        **SIZES,
    },
    "roberta": {**BLOCKS, "num_attention_heads": 1, "type_vocab_size": 1, "layer_norm_eps": 1e-5},
    "xlm-roberta": {**BLOCKS, "num_attention_heads": 4, "type_vocab_size": 1},
    "mpnet": {**BLOCKS, "num_attention_heads": 2},
}
VIT = {"hidden_size": 64, "num_hidden_layers": 2, "patch_size": 4}
RESNET = {"model_type": "resnet", "embedding_size": 8, "depths": [1, 2, 1, 1]}
PICTURE_CONFIGS = {
    "vit": {"model_type": "vit", **VIT, "num_attention_heads": 1, "intermediate_size": 96, "image_size": 36},
    "dinov2": {"model_type": "dinov2", **VIT, "num_attention_heads": 2, "image_size": 52},
    "resnet": {**RESNET, "hidden_sizes": [32, 32, 64, 64], "layer_type": "bottleneck"},
    "basic resnet": {**RESNET, "hidden_sizes": [8, 16, 16, 32], "layer_type": "basic"},
    "timm vit": {"architecture": "vit_tiny_patch16_224", "pretrained_cfg": {"input_size": [3, 48, 48]}},
    "timm resnet": {"architecture": "resnet18", "pretrained_cfg": {"input_size": [3, 48, 48]}},
}
PREPROCESSOR = {"size": 36, "crop_size": 36}
STEPS, BATCH, RATE, CLASS_WEIGHTS = 50, 6, 3e-4, [1.0, 2.0, 0.5]


def noise(key, count):
    """Numbers from -1 to 1."""
    bits = (np.arange(count, dtype=np.uint32) + np.uint32(key)) * np.uint32(0x9E3779B1)
    bits = (bits ^ (bits >> 15)) * np.uint32(0x85EBCA6B)
    return ((bits ^ (bits >> 13)) >> 8).astype(np.float32) / 2**23 - 1


def tensor(name, shape):
    values = noise(zlib.crc32(name.encode()), int(np.prod(shape))).reshape(shape)
    if len(shape) == 1:
        return torch.tensor(values * 0.2 + name.endswith(("weight", "running_var", "lambda1")))
    if len(shape) == 4:
        return torch.tensor(values * np.float32(2 / np.sqrt(np.prod(shape[1:]))))
    return torch.tensor(values * (1 if "embed" in name or "relative" in name else 0.2))


def text(number, length):
    return (3 + (noise(number * 1000, length) + 1) * 46).astype(np.int64)


def make_model(kind):
    model = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(kind, **CONFIGS[kind]))
    model.load_state_dict({name: tensor(name, value.shape) for name, value in model.state_dict().items()})
    return model


def encode(model, texts):
    return [model(input_ids=torch.tensor(one)[None]).last_hidden_state[0] for one in texts]


def loss_of(objective, vectors, head, step):
    samples = len(vectors[0])
    targets = torch.tensor([(step + sample) % 3 for sample in range(samples)])
    if objective == "classes":
        return functional.cross_entropy(functional.linear(vectors[0], *head), targets, torch.tensor(CLASS_WEIGHTS))
    if objective == "number":
        return functional.mse_loss(functional.linear(vectors[0], *head)[:, 0], targets.float()) / 2
    loss = 0
    for width in (64, 24):
        first, *later = (functional.normalize(part[:, :width]) for part in vectors)
        if objective == "cosent":
            cosines = 20 * (first * later[0]).sum(1)
            gaps = (cosines[:, None] - cosines[None])[targets[:, None] < targets[None]]
            loss += torch.logsumexp(torch.cat([torch.zeros(1), gaps]), 0)
        else:
            logits = 20 * first @ torch.cat(later).T
            logits[0, 1] = logits[2, samples] = -torch.inf
            loss += functional.cross_entropy(logits, torch.arange(samples))
    return loss


def train(objective, columns, outputs):
    model = make_model("bert")
    head = [tensor("head.weight", (outputs, 64)), tensor("head.bias", (outputs,))]
    weights = [*model.parameters(), *(part.requires_grad_() for part in head)]
    groups = [
        {"params": [part], "weight_decay": 0.1 * (part.ndim > 1), "lr": RATE * (3 if at >= len(weights) - 2 else 1)}
        for at, part in enumerate(weights)
    ]
    optimiser, losses = torch.optim.AdamW(groups), []
    for step in range(STEPS):
        samples = BATCH - 2 * (step % 5 == 4)
        numbers = [step % 10 * 100 + at for at in range(samples * columns)]
        rows = encode(model, [text(number, 2 + number * 7 % 40) for number in numbers])
        loss = loss_of(objective, torch.stack([one.mean(0) for one in rows]).split(samples), head, step % 10)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1)
        optimiser.step()
        losses.append(round(loss.item(), 5))
    return losses


def describe(kind):
    model = make_model(kind).eval()
    with torch.no_grad():
        rows = encode(model, [text(number, length) for number, length in enumerate(LENGTHS)])
    return {
        "config": {
            "model_type": kind,
            **CONFIGS[kind],
            "layer_norm_eps": getattr(model.config, "layer_norm_eps", 1e-12),
        },
        "tensors": {name: list(value.shape) for name, value in model.state_dict().items()},
        "mean": [round(value, 6) for one in rows for value in one.mean(0)[:12].tolist()],
        "first_token": [round(value, 6) for one in rows for value in one[0, :12].tolist()],
    }


def saved_tensors(model, folder):
    """The tensors under the names that a checkpoint has, which need not be those of the model's modules."""
    if not isinstance(model, transformers.PreTrainedModel):
        return model.state_dict()
    model.save_pretrained(folder)
    return safetensors.torch.load_file(f"{folder}/model.safetensors")


def make_picture_model(config, folder):
    if "architecture" in config:
        sizes = {"img_size": 48} if "vit" in config["architecture"] else {}
        model = timm.create_model(config["architecture"], num_classes=0, **sizes)
    else:
        model = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(**config))
    saved = saved_tensors(model, folder)
    weights = {name: tensor(name, value.shape) for name, value in saved.items() if value.is_floating_point()}
    if "architecture" in config:
        model.load_state_dict(weights, strict=False)
        return model, weights
    safetensors.torch.save_file(weights, f"{folder}/model.safetensors", {"format": "pt"})
    return transformers.AutoModel.from_pretrained(folder), weights


def features_of(model, pixels):
    result = model(pixels)
    if torch.is_tensor(result):
        return result
    return result.pooler_output.flatten(1) if result.last_hidden_state.ndim == 4 else result.last_hidden_state[:, 0]


def describe_pictures(config):
    side = 48 if "architecture" in config else 36
    pixels = torch.tensor(noise(7, 4 * 3 * side * side).reshape(4, 3, side, side))
    with tempfile.TemporaryDirectory() as folder:
        model, weights = make_picture_model(config, folder)
        described = {"config": config, "tensors": {name: list(value.shape) for name, value in weights.items()}}
        features = features_of(model.eval(), pixels)
        described["features"] = [round(value, 6) for value in features[:, :12].flatten().tolist()]
        if "architecture" in config:
            return described
        features = features_of(model.train(), pixels)
        ((features - torch.tensor(noise(9, features.numel())).view_as(features)) ** 2).sum().div(2 * 4).backward()
        for part in model.parameters():
            part.data = torch.zeros_like(part) if part.grad is None else part.grad
        # A gradient is stored as its length, and its product with some noise. Resampled positions are other parameters.
        gradients = {name: value.flatten() for name, value in saved_tensors(model, folder).items() if name in weights}
        skipped = ("running", "pooler", "mask", "key.bias", "position" if config["model_type"] == "dinov2" else "mask")
        described["gradients"] = {
            name: [float(f"{part:.5g}") for part in (value.norm(), value @ torch.tensor(noise(11, len(value))))]
            for name, value in gradients.items()
            if not any(word in name for word in skipped)
        }
    return described


if __name__ == "__main__":
    objectives = {"classes": (1, 3), "number": (1, 1), "in_batch_negatives": (3, 1), "cosent": (2, 1)}
    recorded = {
        "versions": {"torch": torch.__version__, "transformers": transformers.__version__, "timm": timm.__version__},
        "preprocessor": PREPROCESSOR,
        **{kind: describe_pictures(config) for kind, config in PICTURE_CONFIGS.items()},
        **{kind: describe(kind) for kind in CONFIGS},
        **{name: train(name, *sizes) for name, sizes in objectives.items()},
    }
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in recorded.items())
    Path(__file__).with_name("recorded.json").write_text("{" + ",\n".join(lines) + "}\n")
