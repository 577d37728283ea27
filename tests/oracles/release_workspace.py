"""Checks that a workspace of release 0.1.0 with every family opens, predicts as it did, and trains on as it did.

With --record and that release as --program, it writes the workspace again.
"""

import csv
import shutil
import signal
import subprocess
import time
from pathlib import Path

import harness
import numpy as np
from sample_inputs import TABLE_NET, write_inputs

STORED = harness.HERE.parent / "app/every_family/0.1.0"
GRAPH = "edges.txt --set=dim=4 --set=deterministic=true --set=batch_size=500"
PICTURES = "caffe pictures.npz --set=net_file=picture_net.prototxt --set=batch_size=4"
# What trains each run, what it predicts for, and the setting that lengthens it.
RUNS = {
    "graph": (f"node2vec {GRAPH} --set=epochs=40 --set=holdout=0.1", "pairs.txt", "epochs=48"),
    "complex": ("complex facts --set=dim=8 --set=epochs=5", "facts/test.txt", "epochs=7"),
    "rotate": ("rotate facts --set=dim=8 --set=epochs=5 --set=negatives=8", "facts/test.txt", "epochs=7"),
    "map": ("umap vectors.csv --set=epochs=20", "vectors.csv", "epochs=21"),
    "trees": ("trees houses.csv --set=label=sold --set=ignore=price,grade --set=epochs=4", "houses.csv", "epochs=6"),
    "pictures": (f"{PICTURES} --set=steps=10 --set=solver=adam --set=average=0.5", "pictures.npz", "steps=14"),
    "table": (
        "mlp houses.csv --set=label=price --set=ignore=sold,grade --set=steps=10",
        "houses.csv",
        "steps=14",
    ),
}
# These are interrupted as soon as they have a snapshot.
INTERRUPTED = {
    "cut-graph": (f"deepwalk {GRAPH} --set=epochs=20000", "pairs.txt"),
    "cut-net": (f"{PICTURES} --set=steps=1000000 --set=lr_policy=fixed --set=learning_rate=0.0001", "pictures.npz"),
}


def interrupt(trainyard, name, words):
    command = [trainyard.program, "--workspace", "workspace", "train", *words.split(), "--name", name, "--devices=cpu"]
    with subprocess.Popen([*command, "--set=snapshot_every_steps=50", "--set=keep_snapshots=1"]) as process:
        while process.poll() is None and not list(Path("workspace/runs").glob(f"*-{name}/snapshots/step-*")):
            time.sleep(0.001)
        process.send_signal(signal.SIGINT)


def write_workspace(trainyard):
    for name, (words, _, _) in RUNS.items():
        # The preset's own net would make the workspace ten times as large.
        edited = {"net": TABLE_NET} if name == "table" else {}
        trainyard("train", *words.split(), "--name", name, "--devices=cpu", **edited)
    trainyard("sweep", "line", *GRAPH.split(), "--name=dims", "--devices=cpu", "--vary=epochs=4,40")
    for name, (words, _) in INTERRUPTED.items():
        interrupt(trainyard, name, words)
    trainyard("runs", "tag", "graph", "kept")
    trainyard("runs", "note", "graph", "The first try.")
    shutil.rmtree(STORED, ignore_errors=True)
    shutil.copytree("workspace", STORED)


def read_rows(file):
    with open(file) as opened:
        return list(csv.reader(opened))


def table_results(name, rows):
    """A table's header and words, and its numbers."""
    words, numbers = [], []
    for cell in [cell for row in rows for cell in row]:
        try:
            numbers.append(float(cell))
        except ValueError:
            words.append(cell)
    return {f"{name} words": [" ".join(words)], f"{name} numbers": harness.summary(numbers, 12)}


def predictions(trainyard, name, data, when):
    trainyard("predict", name, data, "--to", "predictions.csv")
    rows = read_rows("predictions.csv")
    if name in ("pictures", "cut-net"):
        # A net's predictions go on with columns that the release did not write.
        rows = [row[:3] for row in rows]
    elif rows[0][-1] == "cosine":
        # The release gave the cosine as its prediction.
        rows = [rows[0][:3], *([source, target, cosine] for source, target, _, cosine in rows[1:])]
    return table_results(f"{name} predictions {when}", rows)


def use_workspace(trainyard):
    """In the test, the datasets' sources are gone, since they lay in the recording's temporary folder."""
    shutil.rmtree("workspace", ignore_errors=True)
    shutil.copytree(STORED, "workspace")
    runs = trainyard("runs", "list")["runs"]
    keys = ("name", "model", "dataset", "status", "step", "total_steps", "sweep", "tags", "note")
    sweep = trainyard("sweeps", "show", "dims")
    results = {
        "runs": [" ".join(str(run[key]) for key in keys) for run in runs],
        "datasets": sorted(f"{one['name']} {one['fingerprint']}" for one in trainyard("data", "list")["datasets"]),
        "sweep": [sweep["status"], sweep["best"], sweep["metric"], *sweep["keys"]],
    }
    steps = {run["name"]: run["step"] for run in runs}
    further = {name: (data, longer) for name, (_, data, longer) in RUNS.items()}
    further["dims-1"] = ("pairs.txt", "epochs=8")
    further["cut-net"] = ("pictures.npz", f"steps={steps['cut-net'] + 4}")
    for name, (data, longer) in further.items():
        assert trainyard("snapshots", "verify", name)["ok"], name
        results |= predictions(trainyard, name, data, "as stored")
        if name not in ("trees", "cut-net"):
            results |= table_results(f"{name} export", read_rows(trainyard.export(name, "export.csv")))
        resumed = trainyard("runs", "resume", name, "--set", longer)
        assert resumed["step"] > steps[name], name
        results[f"{name} trained on"] = [resumed["status"], str(resumed["step"])]
        results |= predictions(trainyard, name, data, "after training on")
    # NumPy itself must be able to read what the .npz writer stores.
    archive, table = np.load(trainyard.export("graph", "graph.npz")), np.load(trainyard.export("graph", "graph.npy"))
    assert np.array_equal(archive["vectors"], table)
    assert archive["names"].tolist() == Path("graph.names.txt").read_text().split()
    # So many steps would magnify the rounding errors, which differ between CPUs, so only the end is compared.
    results |= predictions(trainyard, "cut-graph", "pairs.txt", "as stored")
    resumed = trainyard("runs", "resume", "cut-graph")
    results["cut-graph trained on"] = [resumed["status"], str(resumed["step"])]
    return results


def ours(trainyard, _):
    write_inputs()
    return use_workspace(trainyard)


def theirs(trainyard):
    write_inputs()
    write_workspace(trainyard)
    version = subprocess.check_output([trainyard.program, "--version"], text=True).strip()
    return f"{version}, NumPy {np.__version__}", use_workspace(trainyard)


if __name__ == "__main__":
    harness.main(ours, theirs)
