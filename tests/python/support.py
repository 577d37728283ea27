"""Small data that a model can learn, and a case with a workspace of its own."""

import contextlib
import json
import os
import signal
import struct
import subprocess
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import trainyard
from trainyard._program import find_program

DEVICE = {"gpu": "0"}.get(os.environ.get("TRAINYARD_TEST_DEVICE"), "cpu")
#: It runs the command in a home folder beside itself, and asks for the password in that folder if there is one.
SSH = """#!/bin/sh
here=${0%/bin/ssh}
case "$*" in *nowhere*) echo "ssh: Could not resolve hostname nowhere" >&2; exit 255 ;; esac
if [ -e "$here/password" ] && [ "$("$SSH_ASKPASS" "Password: " </dev/null)" != "$(cat "$here/password")" ]; then
  echo "me@lab: Permission denied (password)." >&2
  exit 255
fi
cd "$here/home" && exec env -i HOME="$here/home" PATH=/usr/bin:/bin sh
"""


def ring_edges(groups=4, size=30):
    """Node n is of the group n // size, and has edges only within it."""
    nodes = np.arange(groups * size)
    steps = [np.c_[nodes, nodes - nodes % size + (nodes + step * step) % size] for step in range(1, 6)]
    return np.concatenate(steps)


def customers(rows=400, seed=0):
    """A customer leaves if they are of the branch 007, or else old. The branch 7 is another."""
    draw = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "age": draw.uniform(20, 80, rows),
            "branch": draw.choice(["007", "7", "NA"], rows),
            "plan": pd.Categorical(draw.choice([10, 20, 30], rows)),
            "calls": pd.array(np.where(draw.random(rows) < 0.2, None, draw.integers(0, 50, rows)), dtype="Int64"),
        }
    )
    return frame.assign(left=(frame.branch == "007") | (frame.age > 65))


def blobs(rows=240, width=8, classes=3, seed=0):
    labels = np.arange(rows) % classes
    centres = np.random.default_rng(99).normal(size=(classes, width)) * 4
    return centres[labels] + np.random.default_rng(seed).normal(size=(rows, width)), labels


def pictures(count=120, seed=0):
    """Each is red, green or blue, with noise."""
    labels = np.arange(count) % 3
    noise = np.random.default_rng(seed).integers(0, 100, (count, 16, 16, 3))
    return (noise + 150 * np.eye(3, dtype=int)[labels][:, None, None, :]).astype(np.uint8), labels


def write_pictures(folder):
    """Returns their paths and their labels."""
    folder.mkdir(exist_ok=True)
    pixels, labels = pictures()
    header = struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + pixels[0].size, 54, 40, 16, 16, 1, 24)
    paths = [str(folder / f"{at}.bmp") for at in range(len(labels))]
    for path, picture in zip(paths, pixels, strict=True):
        Path(path).write_bytes(header + picture.tobytes())
    return paths, labels


def texts(count=300, seed=0):
    """Three of a text's six words tell its topic."""
    draw = np.random.default_rng(seed)
    topics = np.arange(count) % 3
    words = [[*(topic * 8 + draw.integers(0, 8, 3)), *draw.integers(32, 48, 3)] for topic in topics]
    return [" ".join(f"w{word}" for word in row) for row in words], np.array(["north", "east", "west"])[topics]


def ratings(users=90):
    """A user u has ten of the twenty items from 100 + 20 * (u % 3) on."""
    draw = np.random.default_rng(0)
    rows = [(user, 100 + 20 * (user % 3) + item) for user in range(users) for item in draw.permutation(20)[:10]]
    return pd.DataFrame(rows, columns=["userId", "movieId"])


def train(model, data, **keys):
    return trainyard.train(model, data, **{"devices": DEVICE, "progress": False, **keys})


def cli(*arguments):
    return json.loads(subprocess.run([find_program(), "--json", *arguments], capture_output=True, check=True).stdout)


class Case(unittest.TestCase):
    """The tests of a class share a folder, which is the current one, and the workspace in it."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.enterClassContext(contextlib.chdir(cls.folder))
        cls.set_variables(TRAINYARD_WORKSPACE=cls.folder / "workspace", HF_HOME=cls.folder / "hub", HF_HUB_OFFLINE=1)
        cls.addClassCleanup(trainyard.close)

    def setUp(self):
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore", trainyard.Notice)

    @classmethod
    def set_variables(cls, **values):
        cls.enterClassContext(mock.patch.dict(os.environ, {key: str(value) for key, value in values.items()}))

    @classmethod
    def add_server(cls):
        """Makes every host a folder here, as tests/support/fake_server.h does, and shares its uploaded builds."""
        server, shared = (cls.folder / "server", find_program().parent.parent / "fake-server")
        for folder in (server / "bin", server / "home/.local/lib", server / "cache/trainyard"):
            folder.mkdir(parents=True)
        for link, target in {"home/.local/lib/trainyard": "builds", "cache/trainyard/builds": "cache"}.items():
            (shared / target).mkdir(parents=True, exist_ok=True)
            (server / link).symlink_to(shared / target)
        (server / "bin/ssh").write_text(SSH)
        (server / "bin/ssh").chmod(0o700)
        cls.set_variables(PATH=f"{server / 'bin'}:{os.environ['PATH']}", XDG_CACHE_HOME=server / "cache")
        cls.addClassCleanup(_end_daemon, server / "home")
        return server


def _end_daemon(home):
    """It would wait a while for another client. Only the processes of this server have that home."""
    trainyard.close()
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if f"HOME={home}".encode() in (process / "environ").read_bytes().split(b"\0"):
                os.kill(int(process.name), signal.SIGKILL)
