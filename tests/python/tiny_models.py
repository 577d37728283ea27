"""Writes a BERT and a ViT of one layer, with random weights, in the hub's layout. It needs only the standard library.

Usage: tiny_models.py FOLDER     makes FOLDER/bert and FOLDER/vit
"""

import json
import math
import random
import string
import struct
import sys
from pathlib import Path

WIDTH = 64
SIZES = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
#: The BERT knows these, and spells any other word letter by letter.
WORDS = [f"w{number}" for number in range(48)]


def write_model(folder, files, shapes):
    draw = random.Random(1)
    header, data = {}, b""
    for name, shape in shapes.items():
        scale = 0.1 if "word_embeddings" in name else 0.05 if name.endswith("weight") and len(shape) > 1 else 0.01
        scale = 0.01 if "position" in name or "token_type" in name else scale
        centre = 1 if "layernorm" in name.lower() and name.endswith("weight") else 0
        values = [centre + draw.uniform(-scale, scale) for _ in range(math.prod(shape))]
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [len(data), len(data) + 4 * len(values)]}
        data += struct.pack(f"<{len(values)}f", *values)
    spelled = json.dumps(header).encode()
    spelled += b" " * (-len(spelled) % 8)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.safetensors").write_bytes(struct.pack("<Q", len(spelled)) + spelled + data)
    for name, contents in files.items():
        (folder / name).write_text(contents if isinstance(contents, str) else json.dumps(contents))
    return folder


def layer_shapes(attention, norms):
    denses = [f"attention.{attention}.{part}" for part in ("query", "key", "value")]
    denses += ["attention.output.dense", "intermediate.dense", "output.dense"]
    shapes = {f"{norm}.{part}": [WIDTH] for norm in norms for part in ("weight", "bias")}
    for dense in denses:
        shapes |= {f"encoder.layer.0.{dense}.weight": [WIDTH, WIDTH], f"encoder.layer.0.{dense}.bias": [WIDTH]}
    return shapes


def write_bert(folder):
    letters = [prefix + letter for letter in string.ascii_lowercase for prefix in ("", "##")]
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *letters]
    files = {
        "config.json": {"model_type": "bert", **SIZES, "max_position_embeddings": 64, "vocab_size": len(tokens)},
        "tokenizer_config.json": {"do_lower_case": True},
        "vocab.txt": "\n".join(tokens) + "\n",
    }
    rows = {"word": len(tokens), "position": 64, "token_type": 2}
    shapes = {f"embeddings.{name}_embeddings.weight": [count, WIDTH] for name, count in rows.items()}
    norms = [
        f"{part}.LayerNorm" for part in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output")
    ]
    return write_model(folder, files, shapes | layer_shapes("self", norms))


def write_vit(folder):
    files = {
        "config.json": {"model_type": "vit", **SIZES, "image_size": 16, "patch_size": 4},
        "preprocessor_config.json": {"size": 16, "image_mean": [0.5] * 3, "image_std": [0.5] * 3},
    }
    shapes = {
        "embeddings.cls_token": [1, 1, WIDTH],
        "embeddings.position_embeddings": [1, 17, WIDTH],
        "embeddings.patch_embeddings.projection.weight": [WIDTH, 3, 4, 4],
        "embeddings.patch_embeddings.projection.bias": [WIDTH],
    }
    norms = ["encoder.layer.0.layernorm_before", "encoder.layer.0.layernorm_after", "layernorm"]
    return write_model(folder, files, shapes | layer_shapes("attention", norms))


if __name__ == "__main__":
    write_bert(Path(sys.argv[1], "bert"))
    write_vit(Path(sys.argv[1], "vit"))
