"""Copies of Caffe projects, with small random stores that Caffe's own tools write where the nets expect theirs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import leveldb
from caffe.io import array_to_datum
from caffe.proto import caffe_pb2
from caffe_layers import BATCH, pixels, write_pictures, write_project
from google.protobuf import text_format


def tool(name, *arguments):
    subprocess.check_output([str(Path(sys.executable).parent / name), *map(str, arguments)], stderr=subprocess.STDOUT)


def parse(file, kind):
    return text_format.Merge(Path(file).read_text(), kind())


def layers_of(net):
    return list(net.layer) + list(net.layers)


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
    listing = write_pictures(channels, side, classes, f"{classes}.txt")
    tool("convert_imageset", f"--backend={backend}", f"--gray={channels == 1}", f"{folder}/", listing, made)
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
    write_project("every_layer")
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
