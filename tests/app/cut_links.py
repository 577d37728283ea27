"""Works on a server behind a real sshd and 100 ms of delay, and cuts the link 20 times.

The cuts fall into the upload of Trainyard, the upload of the data, the training and the download. Most end ssh, as a
reset connection does, and every fifth only drops the packets until the client has given the link up. It runs with
TRAINYARD_FULL_TESTS.
"""

import argparse
import csv
import filecmp
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy
from ssh_server import ADDRESS, SshServer, why_unavailable

SKIPPED = 77
MB = 1_000_000


class Client:
    def __init__(self, program, folder, server):
        self.program, self.folder, self.server = program, folder, server
        self.environment = {**os.environ, **server.environment(), "XDG_CACHE_HOME": str(folder / "cache")}
        self.cuts = 0

    def start(self, *words):
        command = [self.program, "--json", "--host", ADDRESS, *words]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE)

    def finish(self, process):
        reply = json.loads(process.communicate(timeout=600)[0])
        assert process.returncode == 0, reply
        return reply

    def cut_each(self, process, counter, step_bytes, times):
        """Cuts the link whenever that many more bytes have crossed it, while the process works."""
        for _ in range(times):
            goal = getattr(self.server, counter) + step_bytes
            while getattr(self.server, counter) < goal:
                assert process.poll() is None, f"it has ended after {self.cuts} cuts: {process.stdout.read()}"
                time.sleep(0.005)
            self.cuts += 1
            if self.cuts % 5 == 0:
                self.server.is_cut = True
                time.sleep(13)
                self.server.is_cut = False
            else:
                self.server.end_clients()


def check_uploads(client):
    server = client.server
    installing = client.start("devices")
    client.cut_each(installing, "bytes_up", 15 * MB, 4)
    client.finish(installing)
    packed = sum(file.stat().st_size for file in client.folder.glob("cache/trainyard/builds/*.tar.gz"))
    print(f"Trainyard: {server.bytes_up / MB:.0f} MB crossed for {packed / MB:.0f} MB, with 4 cuts")
    assert server.bytes_up < 1.3 * packed

    edges = client.folder / "edges.txt"
    numpy.savetxt(edges, numpy.random.default_rng(1).integers(100_000, 150_000, (5_000_000, 2)), "%d")
    before = server.bytes_up
    adding = client.start("data", "add", edges.name, "--name", "edges")
    client.cut_each(adding, "bytes_up", 10 * MB, 6)
    client.finish(adding)
    crossed, size = server.bytes_up - before, edges.stat().st_size
    print(f"The data: {crossed / MB:.0f} MB crossed for {size / MB:.0f} MB, with 6 cuts")
    assert crossed < 1.4 * size
    assert filecmp.cmp(edges, next(server.home.glob(f".local/share/trainyard/uploads/*{edges}")), shallow=False)

    before = server.bytes_up
    client.finish(client.start("data", "add", edges.name, "--name", "edges"))
    assert server.bytes_up - before < MB / 10


def check_run(client):
    server = client.server
    # However fast the machine is, the run lasts until it is stopped.
    training = client.start("train", "deepwalk", "edges", "--name", "run", "--set", "epochs=100000", "--set", "dim=256")
    while not any(server.home.glob(".local/share/trainyard/runs/*/metrics.csv")):
        assert training.poll() is None, training.stdout.read()
        time.sleep(0.1)
    client.cut_each(training, "bytes_down", 20_000, 7)
    time.sleep(10)
    before, seconds = server.bytes_up + server.bytes_down, 10
    time.sleep(seconds)
    rate = (server.bytes_up + server.bytes_down - before) / seconds
    print(f"A live run: {rate / 1000:.1f} KB/s")
    assert 0 < rate < 50_000
    stopped = client.finish(client.start("runs", "stop", "run"))
    followed = json.loads(training.communicate(timeout=120)[0])
    assert (followed["status"], followed["step"]) == ("stopped", stopped["step"]), followed

    exporting = client.start("export", "run", "--to", "vectors.npy")
    client.cut_each(exporting, "bytes_down", 10 * MB, 3)
    client.finish(exporting)
    client.finish(client.start("export", "run", "--to", "lab:vectors.npy"))
    assert filecmp.cmp(client.folder / "vectors.npy", server.home / "vectors.npy", shallow=False)

    client.finish(client.start("report", "run", "--to", "curve.csv"))
    with (client.folder / "curve.csv").open() as file:
        points = [(int(row["step"]), float(row["train_seconds"])) for row in csv.DictReader(file)]
    assert points[-1][0] == stopped["step"] and not stopped["events"]
    assert all(0 < later[1] - earlier[1] < 5 for earlier, later in itertools.pairwise(points))
    print(f"The curve: {len(points)} points in {points[-1][1]:.0f} s of training, without a gap")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", required=True)
    parser.add_argument("--root", help="a bare system for the server")
    given = parser.parse_args()
    if reason := why_unavailable() or ("TRAINYARD_FULL_TESTS" not in os.environ and "it needs TRAINYARD_FULL_TESTS"):
        print(f"SKIP   : cutting links: {reason}")
        return SKIPPED
    with tempfile.TemporaryDirectory() as folder, SshServer(Path(folder, "server"), given.root, delay_ms=100) as server:
        client = Client(os.path.abspath(given.program), Path(folder).resolve(), server)
        check_uploads(client)
        check_run(client)
        assert client.cuts == 20
    return 0


if __name__ == "__main__":
    sys.exit(main())
