"""Generates pretrained models with random weights, and data that they can learn, so that nothing is downloaded.

A step takes as long as with real weights. What the models reach says that a program learns, and no more.
"""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

# The width and the layers of MiniLM-L6 and BERT-base.
TEXT_MODELS = {"minilm": (384, 6), "bert": (768, 12)}
# timm's name, the width and the side of a patch.
PICTURE_MODELS = {"vit": ("vit_base_patch16_224", 768, 16), "dinov2": ("vit_small_patch14_dinov2", 384, 14)}
VOCABULARY, LONGEST = 30_522, 256
SIDE, CLASSES = 224, 10
SPECIAL_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
ENDINGS = ["s", "ed", "ing", "er"]

Shapes = dict[str, tuple[int, ...]]


def layer(name: str, *shape: int) -> Shapes:
    return {f"{name}.weight": shape, f"{name}.bias": shape[:1]}


def write_model(folder: Path, config: dict[str, object], shapes: Shapes) -> None:
    def values(seed: int, name: str) -> np.ndarray:
        if len(shapes[name]) == 1:
            return np.full(shapes[name], not name.endswith(".bias"), np.float32)
        return 0.02 * np.random.default_rng(seed).standard_normal(shapes[name], np.float32)

    folder.mkdir()
    (folder / "config.json").write_text(json.dumps(config))
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        tensors = dict(zip(shapes, threads.map(values, range(len(shapes)), shapes), strict=True))
    save_file(tensors, folder / "model.safetensors")


def words() -> list[str]:
    """Each has three syllables, and is one token."""
    syllables = [first + second for first in "bdfklmnt" for second in "aiou"]
    every = [first + second + third for first in syllables for second in syllables for third in syllables]
    return every[: VOCABULARY - len(SPECIAL_TOKENS) - len(ENDINGS)]


def write_text_model(model: str, folder: Path) -> None:
    width, layers = TEXT_MODELS[model]
    config = {"model_type": "bert", "vocab_size": VOCABULARY, "hidden_size": width, "num_hidden_layers": layers}
    config |= {"num_attention_heads": 12, "intermediate_size": 4 * width, "max_position_embeddings": 512}
    config |= {"type_vocab_size": 2, "hidden_dropout_prob": 0.1, "attention_probs_dropout_prob": 0.1}
    shapes = layer("embeddings.LayerNorm", width)
    for name, rows in (("word", VOCABULARY), ("position", 512), ("token_type", 2)):
        shapes[f"embeddings.{name}_embeddings.weight"] = (rows, width)
    for block in (f"encoder.layer.{number}" for number in range(layers)):
        for name in ("self.query", "self.key", "self.value", "output.dense"):
            shapes |= layer(f"{block}.attention.{name}", width, width)
        shapes |= layer(f"{block}.attention.output.LayerNorm", width) | layer(f"{block}.output.LayerNorm", width)
        shapes |= layer(f"{block}.intermediate.dense", 4 * width, width)
        shapes |= layer(f"{block}.output.dense", width, 4 * width)
    write_model(folder, config, shapes)
    (folder / "vocab.txt").write_text("\n".join([*SPECIAL_TOKENS, *words(), *(f"##{end}" for end in ENDINGS)]) + "\n")
    (folder / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": True, "model_max_length": LONGEST}))
    modules = [("", "Transformer"), ("1_Pooling", "Pooling"), ("2_Normalize", "Normalize")]
    listed = [{"path": path, "type": f"sentence_transformers.models.{kind}"} for path, kind in modules]
    (folder / "modules.json").write_text(json.dumps(listed))
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode_mean_tokens": True}))


def lengths_around(median: int, count: int, random: np.random.Generator) -> np.ndarray:
    """In words. With a text's two special tokens, the lengths are log-normal around `median`."""
    return np.clip(random.lognormal(np.log(median), 0.5, count).round().astype(int), 4, LONGEST) - 2


def joined(spelled: np.ndarray, lengths: np.ndarray) -> list[str]:
    """Cuts the words into texts of those lengths."""
    listed = spelled.tolist()
    return [
        " ".join(listed[end - count : end])
        for count, end in zip(lengths.tolist(), lengths.cumsum().tolist(), strict=True)
    ]


def write_pairs(train: int, test: int, file: Path) -> None:
    """A query has about 12 tokens, and takes its words from its document of about 60."""
    random = np.random.default_rng(1)
    short, long = (lengths_around(median, train + test, random) for median in (12, 60))
    documents = np.array(words(), object)[random.integers(4000, size=long.sum())]
    queries = documents[np.repeat(long.cumsum() - long, short) + random.integers(np.repeat(long, short))]
    rows = zip(joined(queries, short), joined(documents, long), ["train"] * train + ["test"] * test, strict=True)
    file.write_text("query,document,split\n" + "".join(f"{','.join(row)}\n" for row in rows))


def write_short_texts(count: int, file: Path) -> None:
    """A text has about 16 tokens. One word in eight has an ending, and so two tokens."""
    random = np.random.default_rng(1)
    plain = words()
    spellings = np.array(plain * 7 + [word + ENDINGS[at % len(ENDINGS)] for at, word in enumerate(plain)], object)
    lengths = lengths_around(13, count, random)
    texts = joined(spellings[random.integers(len(spellings), size=lengths.sum())], lengths)
    file.write_text("text\n" + "\n".join(texts) + "\n")


def write_picture_model(model: str, folder: Path) -> None:
    name, width, patch = PICTURE_MODELS[model]
    shapes = layer("patch_embed.proj", width, 3, patch, patch) | layer("norm", width)
    shapes |= {"cls_token": (1, 1, width), "pos_embed": (1, (SIDE // patch) ** 2 + 1, width)}
    for block in (f"blocks.{number}" for number in range(12)):
        shapes |= layer(f"{block}.norm1", width) | layer(f"{block}.norm2", width)
        shapes |= layer(f"{block}.attn.qkv", 3 * width, width) | layer(f"{block}.attn.proj", width, width)
        shapes |= layer(f"{block}.mlp.fc1", 4 * width, width) | layer(f"{block}.mlp.fc2", width, 4 * width)
        if model == "dinov2":
            shapes |= {f"{block}.ls1.gamma": (width,), f"{block}.ls2.gamma": (width,)}
    pictures = {"input_size": [3, SIDE, SIDE], "crop_pct": 1.0, "mean": [0.5] * 3, "std": [0.5] * 3}
    write_model(folder, {"architecture": name, "pretrained_cfg": pictures}, shapes)


def write_tinted_pictures(train: int, test: int, file: Path) -> None:
    """Noise with the tint of its class, which crops and flips keep."""
    random = np.random.default_rng(1)
    angles = 2 * np.pi * (np.arange(CLASSES)[:, None] / CLASSES + np.arange(3) / 3)
    tints = (64 + 48 * np.cos(angles)).astype(np.uint8)
    arrays = {}
    for split, rows in (("train", train), ("test", test)):
        labels = random.permutation(rows) % CLASSES
        pixels = random.integers(2**64, size=(rows, SIDE * SIDE * 3 // 8), dtype=np.uint64).view(np.uint8)
        pixels >>= 1
        pixels += np.tile(tints, SIDE * SIDE)[labels]
        arrays |= {f"x_{split}": pixels.reshape(rows, SIDE, SIDE, 3), f"y_{split}": labels}
    np.savez(file, **arrays)
