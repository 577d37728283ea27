"""Compares trainyard-cli with the numbers that another program computed from the same inputs.

A test script defines ours() and theirs(), which each return named lists, and calls main(). With --record it runs
theirs() and stores the result in recorded/; only that needs the other program. Otherwise it checks ours() against the
stored file. Caffe's Python is 3.6, so this file and those that Caffe runs use nothing newer.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
TOLERANCE = 1e-4
SKIPPED = 77


class Trainyard:
    """Runs trainyard-cli in a workspace under the working folder. Keyword arguments become --set options."""

    def __init__(self, program, devices):
        self.program, self.devices = program, devices

    def __call__(self, *arguments, **settings):
        sets = [f"--set={key}={value}" for key, value in settings.items()]
        command = [str(word) for word in (self.program, "--workspace", "workspace", "--json", *arguments, *sets)]
        with open("stderr.txt", "w") as log:
            done = subprocess.run(command, stdout=subprocess.PIPE, stderr=log)
        if done.returncode != 0:
            raise RuntimeError(f"{arguments[0]}: exit {done.returncode}: {Path('stderr.txt').read_bytes()[-400:]}")
        return json.loads(done.stdout)

    def train_net(self, *arguments, **settings):
        """Trains in fp32, and returns the run's name."""
        return self("train", *arguments, "--devices", self.devices, precision="fp32", **settings)["name"]

    def export(self, run, file, *options):
        self("export", run, "--to", file, *options)
        return file


def seeded(name):
    """A generator that depends on the name alone. NumPy promises never to change RandomState's streams."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def random_parameter(name, shape, near_one=False):
    """Weights that keep a layer's output at about the size of its input. Scales and variances must be `near_one`."""
    if len(shape) > 1:
        values = seeded(name).standard_normal(shape) / np.sqrt(np.prod(shape[1:]))
    else:
        values = seeded(name).uniform(*((0.8, 1.2) if near_one else (-0.1, 0.3)), size=shape)
    return np.asarray(values, np.float32)


def summary(array, count=24):
    """A few of the array's values, then a randomly weighted sum of them all, which stays at the size of one value."""
    values = np.asarray(array, np.float64).ravel()
    if len(values) <= count:
        return values
    picked = values[seeded("places").permutation(len(values))[:count]]
    return np.append(picked, values @ seeded("signs").choice([-1, 1], len(values)) / np.sqrt(len(values)))


def difference(ours, theirs):
    """The greatest difference, as a share of the greatest value where that is above 1."""
    return float(np.abs(ours.reshape(theirs.shape) - theirs).max() / max(1, np.abs(theirs).max()))


def mismatch(ours, theirs):
    """Says how two lists differ, or returns None if they agree. Texts must be equal, and numbers close."""
    if isinstance(theirs[0], str):
        pairs = zip([*ours, "the end"], [*theirs, "the end"])  # noqa: B905
        return next((f"has {one} in place of {other}" for one, other in pairs if one != other), None)
    if np.size(ours) != len(theirs):
        return f"has {np.size(ours)} values in place of {len(theirs)}"
    gap = difference(np.asarray(ours, np.float64), np.array(theirs))
    return None if gap <= TOLERANCE else f"differs by {gap:.1e}"


def record(file, versions, results):
    def plain(values):
        return [one if isinstance(one, str) else float(f"{one:.7g}") for one in np.ravel(values).tolist()]

    lines = [f"{json.dumps(name)}: {json.dumps(plain(values))}" for name, values in results.items()]
    file.write_text("{\n" + ",\n".join([f'"versions": {json.dumps(versions)}', *lines]) + "\n}\n")


def check(recorded, results):
    """Prints each disagreement, and returns how many there are."""
    problems = [f"{name} is on one side only" for name in sorted(set(recorded) ^ set(results))]
    for name in [name for name in recorded if name in results]:
        problem = mismatch(results[name], recorded[name])
        problems += [f"{name} {problem}"] if problem else []
    print("".join(f"FAIL {problem}\n" for problem in problems) + f"Compared {len(recorded)} recorded results.")
    return len(problems)


def options_of(script):
    parser = argparse.ArgumentParser(description=script.__doc__)
    parser.add_argument("--program", type=os.path.abspath, default="build/release/bin/trainyard-cli")
    parser.add_argument("--device", default="cpu", choices=("cpu", "0"))
    return parser


def skip_without_device(trainyard):
    why_no_gpu = trainyard.devices != "cpu" and trainyard("devices").get("why_no_gpu")
    if why_no_gpu:
        print(f"SKIP   : {why_no_gpu}")
        sys.exit(SKIPPED)


def main(ours, theirs):
    """`theirs(trainyard)` returns its versions and its results. `ours(trainyard, inputs)` returns results.

    Results whose names begin with "input " are not compared. They are handed to ours(), without that word.
    """
    script = sys.modules["__main__"]
    file = HERE / "recorded" / (Path(script.__file__).stem + ".json")
    parser = options_of(script)
    parser.add_argument("--record", action="store_true", help=f"run the other program, and write {file.name}")
    options = parser.parse_args()
    trainyard = Trainyard(options.program, options.device)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if options.record:
            record(file, *theirs(trainyard))
            return
        skip_without_device(trainyard)
        recorded = json.loads(file.read_text())
        print("Recorded with", recorded.pop("versions"))
        inputs = {name[6:]: recorded.pop(name) for name in list(recorded) if name.startswith("input ")}
        sys.exit(1 if check(recorded, ours(trainyard, inputs)) else 0)
