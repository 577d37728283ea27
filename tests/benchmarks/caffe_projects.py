"""Copies of Caffe projects, with small random stores that Caffe's own tools write where the nets expect theirs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import leveldb
import numpy as np
from caffe.io import array_to_datum
from caffe.proto import caffe_pb2
from google.protobuf import text_format
from PIL import Image

HERE = Path(__file__).resolve().parent
BATCH = 4
# Five steps are one pass, so a run that resumes at step 5 sees the same rows as one that goes on.
ROWS = 5 * BATCH

EXTRA_SOLVERS = {
    "sgd": 'lr_policy: "poly" power: 2 momentum: 0.9 iter_size: 2',
    "nesterov": 'type: "Nesterov" lr_policy: "exp" gamma: 0.9 momentum: 0.9 clip_gradients: 0.5',
    "adagrad": 'type: "AdaGrad" lr_policy: "sigmoid" gamma: -0.5 stepsize: 4 delta: 1e-3',
    "rmsprop": 'type: "RMSProp" lr_policy: "inv" gamma: 0.1 power: 0.75 delta: 1e-2',
    "adadelta": 'type: "AdaDelta" lr_policy: "step" gamma: 0.5 stepsize: 4 momentum: 0.9 delta: 1e-4',
    "adam": 'type: "Adam" lr_policy: "multistep" gamma: 0.5 stepvalue: [3, 7] momentum: 0.9 delta: 1e-3',
    "l1": 'lr_policy: "fixed" regularization_type: "L1"',
}


def tool(name, *arguments):
    subprocess.check_output([str(Path(sys.executable).parent / name), *map(str, arguments)], stderr=subprocess.STDOUT)


def parse(file, kind):
    return text_format.Merge(Path(file).read_text(), kind())


def layers_of(net):
    return list(net.layer) + list(net.layers)


def pixels(channels, side):
    """ROWS samples in Caffe's layout, where colours are blue, green and red."""
    return np.random.RandomState(side).randint(0, 256, (ROWS, channels, side, side)).astype(np.uint8)


def store(channels, side, backend="lmdb", classes=10):
    """The store of pixels(), made on first use."""
    folder = Path(f"stores/{channels}x{side}").absolute()
    made = folder / f"{backend}{classes}"
    if made.exists():
        return made
    folder.mkdir(parents=True, exist_ok=True)
    if channels == 2:
        pairs = leveldb.LevelDB(str(made))
        for row, sample in enumerate(pixels(channels, side)):
            pairs.Put(b"%08d" % row, array_to_datum(sample, row % 2).SerializeToString())
        return made
    for row, sample in enumerate(pixels(channels, side)):
        Image.fromarray(sample[::-1].transpose(1, 2, 0).squeeze()).save(folder / f"{row}.png")
    (folder / "list.txt").write_text("".join(f"{row}.png {row % classes}\n" for row in range(ROWS)))
    tool("convert_imageset", f"--backend={backend}", f"--gray={channels == 1}", f"{folder}/", folder / "list.txt", made)
    return made


def stored_size(source):
    sizes = {"siamese": (2, 28), "mnist": (1, 28), "cifar": (3, 32), "stores/3x12": (3, 12), "": (3, 256)}
    return next(size for word, size in sizes.items() if word in source)


def provide_data(net):
    for layer in layers_of(net):
        source = layer.data_param.source
        if not source:
            continue
        backend = "lmdb" if layer.data_param.backend == caffe_pb2.DataParameter.LMDB else "leveldb"
        if not os.path.exists(source):
            shutil.copytree(store(*stored_size(source), backend), source)
        mean = layer.transform_param.mean_file
        if mean and not os.path.exists(mean):
            Path(mean).parent.mkdir(parents=True, exist_ok=True)
            tool("compute_image_mean", f"--backend={backend}", source, mean)


def prepare(projects):
    """Fills the working folder. Returns the nets and the solvers."""
    for file in projects.rglob("*"):
        if file.suffix in {".prototxt", ".caffemodel"}:
            file.relative_to(projects).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, file.relative_to(projects))
    store(3, 12)
    shutil.copyfile(HERE / "caffe_every_layer.prototxt", "every_layer.prototxt")
    for name, fields in EXTRA_SOLVERS.items():
        common = 'net: "every_layer.prototxt"\nbase_lr: 0.01\nmax_iter: 10\nweight_decay: 0.01\n'
        Path(f"every_layer_solver_{name}.prototxt").write_text(common + fields)
    files = sorted(Path().rglob("*.prototxt"))
    solvers = [file for file in files if "solver" in file.name]
    nets = [file for file in files if file not in solvers]
    for file in nets:
        provide_data(parse(file, caffe_pb2.NetParameter))
    return nets, solvers


def shrink(net):
    for layer in layers_of(net):
        if layer.HasField("data_param"):
            layer.data_param.batch_size = BATCH
    return net


def write(file, message):
    Path(file).write_text(text_format.MessageToString(message))
    return str(Path(file).absolute())


def net_of(solver_file):
    """None if the solver's net is absent."""
    solver = parse(solver_file, caffe_pb2.SolverParameter)
    if solver.HasField("net_param"):
        return solver.net_param
    name = solver.net or solver.train_net
    found = [file for file in (Path(name), solver_file.parent / name) if file.exists()]
    return parse(found[0], caffe_pb2.NetParameter) if found else None


def shortened(solver_file):
    """Ten steps on the CPU with small batches, and with a snapshot after five."""
    solver = parse(solver_file, caffe_pb2.SolverParameter)
    for field in ("net_param", "test_iter", "test_state", "test_interval", "snapshot_format"):
        solver.ClearField(field)
    solver.net = write("short_net.txt", shrink(net_of(solver_file)))
    solver.max_iter, solver.snapshot, solver.snapshot_prefix = 10, 5, "theirs"
    solver.solver_mode, solver.random_seed = solver.CPU, 1
    return write("short_solver.txt", solver)
