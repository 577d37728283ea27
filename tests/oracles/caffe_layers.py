"""Checks each layer's forward pass, and ten steps of each solver, against Caffe's recorded numbers."""

import os
import re
import shutil
from pathlib import Path

import harness
import numpy as np
from file_formats import read_caffemodel, write_caffemodel, write_png

BATCH = 4
# Five steps are one pass, so a run that resumes at step 5 sees the same rows as one that goes on.
ROWS = 5 * BATCH
SOLVERS = {
    "sgd": 'lr_policy: "poly" power: 2 momentum: 0.9 iter_size: 2',
    "nesterov": 'type: "Nesterov" lr_policy: "exp" gamma: 0.9 momentum: 0.9 clip_gradients: 0.5',
    "adagrad": 'type: "AdaGrad" lr_policy: "sigmoid" gamma: -0.5 stepsize: 4 delta: 1e-3',
    "rmsprop": 'type: "RMSProp" lr_policy: "inv" gamma: 0.1 power: 0.75 delta: 1e-2',
    "adadelta": 'type: "AdaDelta" lr_policy: "step" gamma: 0.5 stepsize: 4 momentum: 0.9 delta: 1e-4',
    "adam": 'type: "Adam" lr_policy: "multistep" gamma: 0.5 stepvalue: [3, 7] momentum: 0.9 delta: 1e-3',
    "l1": 'lr_policy: "fixed" regularization_type: "L1"',
}
# The solvers that each net is trained with.
NETS = {"every_layer": list(SOLVERS), "two_classes": ["sgd"]}


def pixels(channels, side):
    """ROWS samples in Caffe's layout, where colours are blue, green and red."""
    return np.random.RandomState(side).randint(0, 256, (ROWS, channels, side, side)).astype(np.uint8)


def write_pictures(channels, side, classes=10, listing="list.txt"):
    """Writes pixels() as PNG files with a list of them, and returns the list's path."""
    folder = Path(f"stores/{channels}x{side}").absolute()
    folder.mkdir(parents=True, exist_ok=True)
    for row, sample in enumerate(pixels(channels, side)):
        write_png(folder / f"{row}.png", sample[::-1].transpose(1, 2, 0))
    (folder / listing).write_text("".join(f"{row}.png {row % classes}\n" for row in range(ROWS)))
    return folder / listing


def write_project(net):
    """Writes NET.prototxt, its pictures, and NET_solver_NAME.prototxt for each of its solvers."""
    write_pictures(3, 12)
    write_pictures(3, 12, 2, "two.txt")
    shutil.copyfile(str(harness.HERE / f"caffe_{net}.prototxt"), f"{net}.prototxt")
    for name in NETS[net]:
        common = f'net: "{net}.prototxt"\nbase_lr: 0.01\nmax_iter: 10\nweight_decay: 0.01\n'
        Path(f"{net}_solver_{name}.prototxt").write_text(common + SOLVERS[name])


def layers_of(net):
    """The name, the type and the tops of each layer."""
    texts = Path(f"{net}.prototxt").read_text().split("\nlayer ")[1:]
    return [
        (*re.search(r'name: "(\w+)" type: "(\w+)"', one).groups(), re.findall(r'top: "(\w+)"', one)) for one in texts
    ]


def blobs_and_scores(net):
    """The names of the net's activations, and those of its losses and accuracies."""
    layers = layers_of(net)[1:]
    scores = [name for name, kind, _ in layers if kind.endswith(("Loss", "Accuracy"))]
    # An export of activations feeds no labels, so the Embed layer, which reads them, is checked by the loss after it.
    return sorted(
        {top for name, kind, tops in layers for top in tops if name not in scores and kind != "Embed"}
    ), scores


def write_weights(net, shapes):
    """Writes NET.caffemodel. `shapes` has the shape of each parameter under "NET LAYER NUMBER"."""
    layers = {}
    for name, kind, _ in layers_of(net):
        for key in sorted(key for key in shapes if key.startswith(f"{net} {name} ")):
            seed = key.replace(" right ", " left ")  # Those two layers share their weights.
            values = harness.random_parameter(seed, [int(size) for size in shapes[key]], kind in ("BatchNorm", "Scale"))
            layers.setdefault(name, []).append(values)
    write_caffemodel(f"{net}.caffemodel", layers)
    return f"{net}.caffemodel"


def changes(net, solver, file):
    """What the steps added to each parameter, in units of the learning rate, so that a wrong gradient stands out."""
    start, end = read_caffemodel(f"{net}.caffemodel"), read_caffemodel(file)
    return {
        f"{net} {solver} {layer} {at}": harness.summary((values - start[layer, at]) / 0.01, 4)
        for (layer, at), values in end.items()
    }


def train_frozen(trainyard, net, shapes):
    """Returns a run that holds the net's seeded weights unchanged, and the list of pictures that it validated on."""
    write_project(net)
    data = re.search(r'source: "(.*?)"', Path(f"{net}.prototxt").read_text()).group(1)
    given = {"net_file": f"{net}.prototxt", "weights": write_weights(net, shapes), "import.validation": data}
    return trainyard.train_net("caffe", data, steps=1, freeze="*", normalize="false", **given), data


def ours(trainyard, shapes):
    results = {}
    for net, solvers in NETS.items():
        run, _ = train_frozen(trainyard, net, shapes)
        blobs, scores = blobs_and_scores(net)
        for blob in blobs:
            activations = np.load(trainyard.export(run, "blob.npy", "--layer", blob))
            results[f"{net} blob {blob}"] = harness.summary(activations[:BATCH])
        metrics = trainyard("runs", "show", run)["metrics"]
        results.update({f"{net} score {name}": [metrics[f"validation_{name}"]] for name in scores})
        for solver in solvers:
            run = trainyard.train_net(f"{net}_solver_{solver}.prototxt", weights=f"{net}.caffemodel")
            results.update(changes(net, solver, trainyard.export(run, "end.caffemodel")))
    return results


def theirs(_):
    os.environ["GLOG_minloglevel"] = "2"
    import caffe

    results = {}
    for net, solvers in NETS.items():
        write_project(net)
        tested = caffe.Net(f"{net}.prototxt", caffe.TEST)
        shapes = {
            f"{net} {name} {at}": blob.data.shape
            for name in tested.params
            for at, blob in enumerate(tested.params[name])
        }
        results.update({f"input {key}": shape for key, shape in shapes.items()})
        tested.copy_from(write_weights(net, shapes))
        blobs, scores = blobs_and_scores(net)
        batches = []
        for batch in range(ROWS // BATCH):
            tested.forward()
            values = {name: float(tested.blobs[name].data) for name in scores}
            # Trainyard's validation_loss is the weighted sum of all losses, and hides that of the layer named "loss".
            values["loss"] = sum(values[name] * tested.blob_loss_weights[name] for name in scores)
            batches.append([values[name] for name in scores])
            if batch == 0:
                results.update({f"{net} blob {blob}": harness.summary(tested.blobs[blob].data) for blob in blobs})
        results.update({f"{net} score {name}": [np.mean(batches, 0)[at]] for at, name in enumerate(scores)})
        for solver in solvers:
            trained = caffe.get_solver(f"{net}_solver_{solver}.prototxt")
            trained.net.copy_from(f"{net}.caffemodel")
            trained.step(10)
            trained.net.save("end.caffemodel")
            results.update(changes(net, solver, "end.caffemodel"))
    return f"Caffe {caffe.__version__}, NumPy {np.__version__}", results


if __name__ == "__main__":
    harness.main(ours, theirs)
