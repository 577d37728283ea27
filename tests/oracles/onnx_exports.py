"""Checks that each ONNX export is still the graph that onnxruntime ran, and that Trainyard predicts what that gave.

The names and the order of a graph's nodes may change. After any other change, record again, and run this test to see
that onnxruntime still agrees.
"""

import csv
import json
import struct
from pathlib import Path

import caffe_layers
import harness
import numpy as np
from file_formats import fields_of, read_safetensors, write_safetensors

ROWS = 4
# The model, the shape of a sample, and the labels. Together they have each kind of output.
PRESETS = {
    "lenet": ((1, 28, 28), np.arange(8) % 3),
    "resnet9": ((3, 16, 16), np.arange(8) % 3),
    "mobilenet": ((3, 32, 32), np.array([[1, 1, 0], [0, 1, 1]] * 4)),
    "mlp": ((1, 4, 4), np.arange(16).reshape(8, 2) * 1.5 + 0.25),
}


def frozen_runs(trainyard):
    """Yields a name, a run with seeded weights, its data, and its first rows as the ONNX model takes them."""
    recorded = json.loads((harness.HERE / "recorded/caffe_layers.json").read_text())
    shapes = {name.removeprefix("input "): shape for name, shape in recorded.items() if name.startswith("input ")}
    for net in caffe_layers.NETS:
        pixels = caffe_layers.pixels(3, 12)[:ROWS, ::-1]
        yield net, *caffe_layers.train_frozen(trainyard, net, shapes), {"input": pixels.astype(np.float32)}
    for model, (shape, labels) in PRESETS.items():
        samples = harness.seeded(model).randint(0, 256, (len(labels), *shape)).astype(np.uint8)
        np.savez(f"{model}.npz", x=samples, y=labels)
        given = {"steps": 1, "batch_size": 2, "layout": "nchw", "image_size": shape[-1]}
        run = with_seeded_weights(trainyard, model, f"{model}.npz", **given)
        yield model, run, f"{model}.npz", {"input": samples[:ROWS].astype(np.float32)}
        if model == "lenet":
            # It is shrunk along one axis, and enlarged along the other.
            others = harness.seeded("resized").randint(0, 256, (ROWS, 1, 75, 19)).astype(np.uint8)
            np.savez("others.npz", x=others[:, 0])
            yield "resized", run, "others.npz", {"input": others.astype(np.float32)}
    yield "table", *frozen_table(trainyard)
    yield "respelled", *respelled_table(trainyard, ["nEw yORK ", "  ZÜRICH.", " us", "?"])
    yield "ambiguous", *respelled_table(trainyard, ["US ", "Us", "7.0", "zürich"])


def with_seeded_weights(trainyard, model, data, **given):
    first = read_safetensors(trainyard.export(trainyard.train_net(model, data, **given), "w.safetensors"))
    weights = {
        name: harness.random_parameter(name, values.shape, name.endswith(("weight", "running_var")))
        for name, values in first.items()
    }
    write_safetensors("w.safetensors", weights)
    return trainyard.train_net(model, data, weights="w.safetensors", freeze="*", **given)


def frozen_table(trainyard):
    """The new rows have a gap in each column, and a category that was not trained on."""
    rows = (
        f"{at * 1.5 if at else ''},{'abc'[at % 3] if at else ''},2024-03-{at + 1:02} 0{at}:30,{at % 2}"
        for at in range(9)
    )
    Path("rows.csv").write_text("load,line,at,label\n" + "\n".join(rows))
    Path("new.csv").write_text("at,line,load\n2024-03-04 06:00,b,2.5\n,c,\n2024-05-01 18:00,,40\n2024-03-02,z,-1\n")
    inputs = {
        "load": np.array([2.5, np.nan, 40, -1], np.float32),
        "line": np.array(["b", "c", "", "z"]),
        "at": np.array([19786.25, np.nan, 19844.75, 19784]),
    }
    run = with_seeded_weights(trainyard, "mlp", "rows.csv", steps=1, batch_size=2)
    return run, "new.csv", {name: values[:, None] for name, values in inputs.items()}


def respelled_table(trainyard, places):
    """Two of the categories differ only in case."""
    known = ["New York", "Zürich", "us", "US", "7", ""]
    rows = "".join(f"{known[at % 6]},{at * 1.5},{at % 2}\n" for at in range(24))
    Path("places.csv").write_text("place,load,label\n" + rows, encoding="utf-8")
    Path("asked.csv").write_text("place,load\n" + "".join(f"{place},3\n" for place in places), encoding="utf-8")
    run = with_seeded_weights(trainyard, "mlp", "places.csv", steps=1, batch_size=2)
    return run, "asked.csv", {"place": np.array(places)[:, None], "load": np.full((ROWS, 1), 3, np.float32)}


def described(name, file):
    """The graph, walked from its output: a line for each node and constant, and a checksum of each float constant."""
    model = fields_of(Path(file).read_bytes())
    graph = fields_of(model[7][0])
    nodes = {node[2][0]: node for node in map(fields_of, graph[1])}
    constants = {tensor[8][0]: tensor for tensor in map(fields_of, graph[5])}
    lines = [f"IR {model[1]}, operator set {fields_of(model[8][0])[2]}"]
    lines += [b" = ".join(entry[1] + entry[2]).decode() for entry in map(fields_of, model[14])]
    lines += [f"{value[1][0].decode()} of type {value[2][0].hex()}" for value in map(fields_of, graph[11] + graph[12])]
    checksums, line_of = [], {value[1][0]: value[1][0].decode() for value in map(fields_of, graph[11])}

    def attribute_text(attribute):
        floats = [f"{struct.unpack('<f', one)[0]:.6g}" for one in attribute[2]]
        return f"{attribute[1][0].decode()}={','.join(map(str, floats + attribute[3] + attribute[8] + attribute[9]))}"

    def visit(value):
        if value in line_of:
            return line_of[value]
        if value in nodes:
            inputs = ", ".join(map(visit, nodes[value][1]))
            attributes = sorted(attribute_text(fields_of(one)) for one in nodes[value][5])
            lines.append(" ".join([f"{nodes[value][4][0].decode()}({inputs})", *attributes]))
        else:
            tensor = constants[value]
            lines.append(f"{tensor[1]} {b''.join(tensor[7] + tensor[10]).hex()}".strip())
            checksums.extend(harness.summary(np.frombuffer(raw, np.float32), 0)[0] for raw in tensor[9])
        line_of[value] = f"#{len(lines)}"
        return line_of[value]

    visit(b"output")
    return {f"{name} graph": lines, f"{name} constants": np.arcsinh(checksums)}


def ours(trainyard, _):
    results = {}
    for name, run, data, _ in frozen_runs(trainyard):
        results |= described(name, trainyard.export(run, "net.onnx"))
        trainyard("predict", run, data, "--to", "predictions.csv")
        with open("predictions.csv") as file:
            header, *rows = list(csv.reader(file))[: ROWS + 1]
        first = header.index("prediction") + (name == "mobilenet")
        end = header.index("confidence") + 1 if "confidence" in header else None
        results[f"{name} outputs"] = [float(cell) for row in rows for cell in row[first:end]]
    return results


def theirs(trainyard):
    import onnxruntime

    results = {}
    for name, run, _, inputs in frozen_runs(trainyard):
        results |= described(name, trainyard.export(run, "net.onnx"))
        outputs = onnxruntime.InferenceSession("net.onnx").run(None, inputs)[0]
        # For one class a row, `predict` writes the likeliest class and its probability.
        one_class = name not in ("mobilenet", "mlp")
        results[f"{name} outputs"] = np.column_stack([outputs.argmax(1), outputs.max(1)]) if one_class else outputs
    return f"onnxruntime {onnxruntime.__version__}, NumPy {np.__version__}", results


if __name__ == "__main__":
    harness.main(ours, theirs)
