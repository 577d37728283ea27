"""Compares trainyard-cli with real Caffe and onnxruntime on whole projects. Run it with the Python that has Caffe."""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

os.environ["GLOG_minloglevel"] = "2"

import caffe  # noqa: E402
import caffe_projects as projects  # noqa: E402
import numpy as np  # noqa: E402
from caffe.proto import caffe_pb2  # noqa: E402
from harness import TOLERANCE, Trainyard, difference, random_parameter  # noqa: E402

DRIFT = "Caffe against itself"
RUN_ONNX = """import numpy, onnxruntime
numpy.save("onnx.npy", onnxruntime.InferenceSession("ours.onnx").run(None, {"input": numpy.load("input.npy")})[0])"""


def train(trainyard, *arguments, exports, then=lambda run: None, **settings):
    run = trainyard.train_net(*arguments, **settings)
    for export in exports:
        trainyard.export(run, *export.split(" "))
    then(run)
    trainyard("runs", "remove", run)


def weights_in(file, without):
    layers = [
        layer for layer in caffe_pb2.NetParameter.FromString(Path(file).read_bytes()).layer if layer.type != without
    ]
    return {(layer.name, at): np.array(blob.data) for layer in layers for at, blob in enumerate(layer.blobs)}


def weight_difference(ours, theirs, without=None):
    ours, theirs = weights_in(ours, without), weights_in(theirs, without)
    return float(np.max([difference(ours[key], theirs[key]) for key in theirs]))


def randomise(net, takes_bytes):
    """A deployed net has no fillers, and zeros would agree with anything."""
    for name, blobs in net.params.items():
        near_one = net.layer_dict[name].type in {"BatchNorm", "Scale"}
        for at, blob in enumerate(blobs):
            blob.data[...] = random_parameter(f"{name} {at}", blob.data.shape, near_one)
    if takes_bytes:
        # Scores in the hundreds would leave the softmax nothing but zeros and ones.
        next(iter(net.params.values()))[0].data[...] /= 64


def check_shapes(listed, net):
    for layer in listed["layers"]:
        tops = net.top_names.get(layer["name"])
        if tops and layer["shape"][1:] != list(net.blobs[tops[0]].shape)[1:]:
            raise RuntimeError(f"{layer['name']} is {layer['shape']}, and in Caffe {list(net.blobs[tops[0]].shape)}")


def check_net(file, trainyard, onnx_python):
    text = projects.shrink(projects.parse(file, caffe_pb2.NetParameter))
    small = projects.write("small_net.txt", text)
    net = caffe.Net(small, caffe.TEST, stages=["test-on-test"])
    trained = file.with_suffix(".caffemodel")
    if trained.exists():
        net.copy_from(str(trained))
    else:
        randomise(net, all(layer.transform_param.scale == 1 for layer in projects.layers_of(text)))
    net.save("theirs.caffemodel")
    feeds = [layer for layer in projects.layers_of(text) if layer.data_param.source or layer.image_data_param.source]
    if feeds:
        size = projects.stored_size(feeds[0].data_param.source or feeds[0].image_data_param.source)
    else:
        size = tuple(net.blobs["data"].shape)[1:3]
        net.blobs["data"].reshape(projects.BATCH, *size, size[1])
        net.blobs["data"].data[...] = projects.pixels(*size)[: projects.BATCH]
    net.forward()

    data = projects.store(*size, "leveldb", 10 if feeds else 2)
    given = {"net_file": file, "test_stages": "test-on-test", "holdout": 0, "normalize": "false"}
    given.update(batch_size=projects.BATCH)
    listed = trainyard("layers", "caffe", data, **given)
    check_shapes(listed, net)
    loss = [layer for layer in listed["layers"] if layer["type"].endswith("Loss")]
    loss = loss[0] if "autoencoder" in file.name else loss[-1]
    last = loss["inputs"][0]
    scores = net.blobs[net.top_names[last][0]].data.reshape(projects.BATCH, -1).copy()
    del net

    exports = [f"ours.npy --layer {last}", "ours.caffemodel", "ours.onnx"]
    given.update(weights="theirs.caffemodel", steps=1, learning_rate=0, freeze="*")
    train(
        trainyard,
        "caffe",
        data,
        exports=exports,
        then=lambda run: trainyard("predict", run, data, "--to", "ours.csv"),
        **given,
    )
    found = {"outputs": difference(np.load("ours.npy")[: projects.BATCH], scores)}

    net = caffe.Net(small, caffe.TEST, stages=["test-on-test"])
    net.copy_from("ours.caffemodel")
    net.save("reloaded.caffemodel")
    if Path("reloaded.caffemodel").read_bytes() != Path("theirs.caffemodel").read_bytes():
        raise RuntimeError("Caffe gets other weights from our .caffemodel")

    outputs = np.load("ours.npy").astype(np.float64)
    if loss["type"] == "SoftmaxWithLoss":
        outputs = np.exp(outputs - outputs.max(axis=1, keepdims=True))
        outputs /= outputs.sum(axis=1, keepdims=True)
        with open("ours.csv") as table:
            rows = list(csv.DictReader(table))
        if [int(row["prediction"]) for row in rows[: projects.BATCH]] != list(scores.argmax(axis=1)):
            raise RuntimeError("predict names other classes than Caffe")
    elif loss["type"] == "SigmoidCrossEntropyLoss":
        outputs = 1 / (1 + np.exp(-outputs))
    side = listed["layers"][0]["shape"][-1]
    edge = (size[1] - side) // 2
    pixels = projects.pixels(*size)[:3, :, edge : edge + side, edge : edge + side]
    # The ONNX model takes red first.
    np.save("input.npy", (pixels[:, ::-1] if size[0] == 3 else pixels).astype(np.float32))
    subprocess.check_call([onnx_python, "-c", RUN_ONNX])
    found["onnx"] = difference(np.load("onnx.npy"), outputs[:3]) / min(1, np.abs(outputs[:3]).max())
    return found


def drift(file, end):
    """How far Caffe ends from its own result when each first weight moves by one rounding error: the most of six tries.

    A solver that divides by a gradient's size, with a tiny delta, turns such errors into whole steps.
    """
    os.replace(end, "unmoved.caffemodel")
    solver = projects.shortened(file)
    random = np.random.RandomState(0)
    drifts = []
    for _ in range(6):
        net = caffe.Net("short_net.txt", caffe.TRAIN, weights="start.caffemodel")
        for blobs in net.params.values():
            ways = random.choice([-np.inf, np.inf], blobs[0].data.shape).astype(np.float32)
            blobs[0].data[...] = np.nextafter(blobs[0].data, ways)
        net.save("moved.caffemodel")
        del net
        projects.tool("caffe", "train", "--solver", solver, "--weights", "moved.caffemodel")
        drifts.append(weight_difference(end, "unmoved.caffemodel"))
    return max(drifts)


def verdict(found):
    if all(value <= (0.01 if "share" in name else TOLERANCE) for name, value in found.items()):
        return "ok"
    near = DRIFT in found and all(value <= 3 * found[DRIFT] for name, value in found.items() if "share" not in name)
    return "near" if near else "FAIL"


def check_solver(file, trainyard, _):
    net = projects.net_of(file)
    if net is None:
        return "its net is absent"
    trainyard("layers", file)
    if any(layer.transform_param.crop_size for layer in projects.layers_of(net)):
        return "it opens; its crops and dropout are random, so its steps cannot be compared"
    solver = projects.shortened(file)
    caffe.get_solver(solver).net.save("start.caffemodel")
    projects.tool("caffe", "train", "--solver", solver, "--weights", "start.caffemodel")
    end = "theirs_iter_10.caffemodel"
    found = {}
    train(trainyard, solver, exports=["ours.caffemodel"], weights="start.caffemodel")
    found["ten steps"] = weight_difference("ours.caffemodel", end)
    learned = [weight_difference(other, end, "BatchNorm") for other in ("ours.caffemodel", "start.caffemodel")]
    found["as a share of what was learned"] = learned[0] / learned[1]
    train(trainyard, solver, exports=["ours.caffemodel", "ours.solverstate"], solver_state="theirs_iter_5.solverstate")
    found["resumed here"] = weight_difference("ours.caffemodel", end)

    longer = projects.parse(solver, caffe_pb2.SolverParameter)
    longer.max_iter = 15
    projects.write(solver, longer)
    for state in ("theirs_iter_10", "ours"):
        projects.tool("caffe", "train", "--solver", solver, "--snapshot", f"{state}.solverstate")
        os.replace("theirs_iter_15.caffemodel", f"after_{state}.caffemodel")
    found["resumed in Caffe"] = weight_difference("after_ours.caffemodel", "after_theirs_iter_10.caffemodel")
    if found["ten steps"] > TOLERANCE:
        found[DRIFT] = drift(file, end)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="trainyard-cli")
    parser.add_argument("projects", help="a folder of nets and solvers, laid out as Caffe's repository is")
    parser.add_argument("--onnx-python", default=sys.executable, help="a Python that has onnxruntime")
    parser.add_argument("--devices", default="cpu")
    parser.add_argument("--only", default="", help="a regular expression for the names of the files to check")
    options = parser.parse_args()
    trainyard = Trainyard(os.path.abspath(options.program), options.devices)
    source = Path(options.projects).resolve()
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        nets, solvers = projects.prepare(source)
        for file in [file for file in nets + solvers if re.search(options.only, str(file))]:
            try:
                found = (check_net if file in nets else check_solver)(file, trainyard, options.onnx_python)
            except (RuntimeError, subprocess.CalledProcessError) as failure:
                found = {str(failure): float("nan")}
            if isinstance(found, str):
                print(f"skip {file}: {found}", flush=True)
                continue
            failures += verdict(found) == "FAIL"
            figures = ", ".join(f"{name} {value:.1e}" for name, value in found.items())
            print(f"{verdict(found):4} {file}: {figures}", flush=True)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
