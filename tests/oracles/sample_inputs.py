"""Tiny inputs for every family. The stored workspace was trained on them, so they must not change."""

from pathlib import Path

import numpy as np
from file_formats import write_png
from harness import seeded

PICTURE_NET = """
layer { name: "data" type: "Input" top: "data" input_param { shape { dim: [4, 3, 8, 8] } } }
layer { name: "conv" type: "Convolution" bottom: "data" top: "a"
  convolution_param { num_output: 4 kernel_size: 3 weight_filler { type: "msra" } } }
layer { name: "norm" type: "BatchNorm" bottom: "a" top: "a" }
layer { name: "scale" type: "Scale" bottom: "a" top: "a" scale_param { bias_term: true } }
layer { name: "relu" type: "ReLU" bottom: "a" top: "a" }
layer { name: "pool" type: "Pooling" bottom: "a" top: "b" pooling_param { kernel_size: 2 stride: 2 } }
layer { name: "drop" type: "Dropout" bottom: "b" top: "b" dropout_param { dropout_ratio: 0.2 } }
layer { name: "fc" type: "InnerProduct" bottom: "b" top: "scores"
  inner_product_param { num_output: 3 weight_filler { type: "xavier" } } }
"""
# The table's columns become seven inputs.
TABLE_NET = """
layer { name: "data" type: "Input" top: "data" input_param { shape { dim: [4, 7] } } }
layer { name: "hidden" type: "InnerProduct" bottom: "data" top: "a"
  inner_product_param { num_output: 8 weight_filler { type: "xavier" } } }
layer { name: "tanh" type: "TanH" bottom: "a" top: "a" }
layer { name: "fc" type: "InnerProduct" bottom: "a" top: "value"
  inner_product_param { num_output: 1 weight_filler { type: "xavier" } } }
"""


def write_lines(file, lines):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text("".join(f"{line}\n" for line in lines))


def write_graph():
    """Three groups of ten nodes, with most edges inside a group."""
    random = seeded("graph")
    pairs = [(one, other) for one in range(30) for other in range(one)]
    edges = [pair for pair in pairs if random.rand() < (0.7 if pair[0] // 10 == pair[1] // 10 else 0.02)]
    write_lines("edges.txt", [f"n{one} n{other}" for one, other in edges])
    write_lines("pairs.txt", [f"n{node} n{(node * 7 + 3) % 30}" for node in range(12)])
    write_lines("labels.txt", [f"n{node} group{node // 10}" for node in range(30)])


def write_triples():
    triples = [f"e{head}\tplus{step}\te{(head + step) % 20}" for head in range(20) for step in (1, 2, 5)]
    write_lines("facts/train.txt", [triple for at, triple in enumerate(triples) if at % 10 > 1])
    write_lines("facts/valid.txt", triples[0::10])
    write_lines("facts/test.txt", triples[1::10])


def write_vectors():
    values = seeded("vectors").standard_normal((36, 4)) + 4 * np.eye(4)[np.arange(36) % 3]
    rows = [f"v{row},kind{row % 3}," + ",".join(f"{value:.3f}" for value in values[row]) for row in range(36)]
    write_lines("vectors.csv", ["name,label,a,b,c,d", *rows])


def write_table():
    random = seeded("table")
    rows = ["size,age,town,price,sold,grade"]
    for row in range(80):
        size, age, town = random.uniform(20, 120), random.randint(50), random.randint(4)
        price = size * (1 + town / 4) - age + random.normal(0, 5)
        cells = [f"{size:.1f}", age if row % 9 else "", ["Bern", "Cork", "Faro", "Graz"][town], f"{price:.2f}"]
        rows.append(",".join(map(str, [*cells, "yes" if price > 70 else "no", "CBA"[np.digitize(price, [50, 95])]])))
    write_lines("houses.csv", rows)


def write_pictures():
    """Noise in which one colour is the strongest, as an array and as a folder for each class."""
    labels = np.arange(24) % 3
    pixels = (seeded("pictures").randint(0, 180, (24, 8, 8, 3)) + 70 * np.eye(3)[labels][:, None, None]).astype(
        np.uint8
    )
    np.savez("pictures.npz", x=pixels, y=labels)
    for row, label in enumerate(labels):
        folder = Path("photos", ["red", "green", "blue"][label])
        folder.mkdir(parents=True, exist_ok=True)
        write_png(folder / f"{row}.png", pixels[row])


def write_inputs():
    """Fills the working folder."""
    for write in (write_graph, write_triples, write_vectors, write_table, write_pictures):
        write()
    Path("picture_net.prototxt").write_text(PICTURE_NET)
