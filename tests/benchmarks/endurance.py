#!/usr/bin/env python3
"""What safety costs, and whether a long batch leaks: on random graphs, through trainyard-cli."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

LOOP_SETTINGS = (
    *("directed=true", "epochs=2000", "batch_size=100000", "walk_length=40", "negative_weight=5"),
    *("negative_exponent=0.75", "learning_rate=0.025", "weight_decay=0.005", "divergence_retries=0"),
)


@dataclass
class Bench:
    program: str
    device: str
    folder: Path

    def write_graph(self, name: str, nodes: int, edges: int, seed: int = 0) -> str:
        """Every node has an edge. Sources are skewed, so there are hubs and dead ends."""
        random = np.random.default_rng(seed)
        pairs = zip((nodes * random.random(edges) ** 2).astype(int).tolist(), range(edges), strict=True)
        (self.folder / name).write_text("".join(f"{source} {at % nodes}\n" for source, at in pairs))
        return name

    def start(self, model: str, graphs: list[str], *settings: str) -> subprocess.Popen[bytes]:
        command = [self.program, "--json", "--workspace", "workspace", "train", model, *graphs]
        command += ["--devices", self.device, *(f"--set={setting}" for setting in settings)]
        command += ["--export", "{name}.npy"] if graphs[1:] else []
        with (self.folder / "reply").open("w") as reply, (self.folder / "log").open("w") as log:
            return subprocess.Popen(command, cwd=self.folder, stdout=reply, stderr=log)

    def reply(self, process: subprocess.Popen[bytes]) -> dict[str, float]:
        process.wait()
        reply = json.loads((self.folder / "reply").read_text() or "{}")
        for failed in [run for run in reply.get("runs", []) if "error" in run][:10]:
            print(failed, file=sys.stderr)
        if process.returncode != 0 and "runs" not in reply:
            sys.exit((self.folder / "log").read_text()[-2000:])
        return reply

    def held_by(self, process: int) -> dict[str, int]:
        status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
        held = {"host MiB": int(status["VmRSS"].split()[0]) >> 10}
        held["descriptors"] = len(list(Path(f"/proc/{process}/fd").iterdir()))
        if self.device != "cpu":
            query = ["nvidia-smi", "-i", self.device, "--query-gpu=memory.used", "--format=csv,noheader,nounits"]
            held["GPU MiB"] = int(subprocess.check_output(query))
        return held

    def loop(self, count: int, dim: int) -> None:
        sizes = np.random.default_rng(dim).integers((5, 1), (100, 4), (count, 2))
        graphs = [self.write_graph(f"g{at}.txt", n, n * fan, 1000 * dim + at) for at, (n, fan) in enumerate(sizes)]
        began = time.perf_counter()
        process = self.start("node2vec", graphs, f"dim={dim}", *LOOP_SETTINGS)
        fifths: list[list[dict[str, int]]] = [[] for _ in range(5)]
        while process.poll() is None:
            time.sleep(0.2)
            try:
                held = self.held_by(process.pid)
            except (OSError, KeyError):
                break
            if 0 < (done := len(list(self.folder.glob("*.npy")))) < count:
                if not fifths[5 * done // count]:
                    print(f"dim {dim} | {done} graphs | {time.perf_counter() - began:.1f} s | {held}", flush=True)
                fifths[5 * done // count].append(held)
        finished = self.reply(process)["finished"]
        finite = sum(bool(np.isfinite(np.load(file)).all()) for file in self.folder.glob("*.npy"))
        print(f"dim {dim} | {finished} finished, {finite} finite | {time.perf_counter() - began:.1f} s")
        for key in next((fifth[0] for fifth in fifths if fifth), {}):
            medians = [statistics.median(held[key] for held in fifth) for fifth in fifths if fifth]
            print(f"dim {dim} | {key}, the median of each fifth: {medians}", flush=True)
        if finite != count:
            sys.exit("Not every export is there and finite.")

    def stall(self) -> None:
        graph = self.write_graph("wide.txt", 1 << 17, 1 << 19)
        epochs = 200 if self.device == "cpu" else 20_000
        settings = ("dim=1024", f"epochs={epochs}", "holdout=0", "snapshot_every_seconds=3", "keep_snapshots=1")
        run = self.reply(self.start("deepwalk", [graph], *settings))
        periodic = (self.folder / "log").read_text().count("Saved a snapshot") - 1
        stall = 1000 * run["longest_stall_seconds"]
        print(f"{periodic} snapshots of 1 GiB in {run['train_seconds']:.1f} s | longest stall {stall:.1f} ms")
        if periodic < 1:
            sys.exit("The run ended before its first snapshot, so no stall was measured.")

    def deterministic(self) -> None:
        graph = self.write_graph("plain.txt", 100_000, 1_000_000)
        epochs = 20 if self.device == "cpu" else 1000
        for choice in ("false", "true"):
            run = self.reply(self.start("deepwalk", [graph], f"epochs={epochs}", f"deterministic={choice}"))
            print(f"deterministic={choice} | {run['samples'] / run['train_seconds'] / 1e6:.1f}M pairs/s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=("loop", "stall", "deterministic"))
    parser.add_argument("--program", default="trainyard-cli")
    parser.add_argument("--device", default="0")
    parser.add_argument("--graphs", type=int, default=1000, help="for loop")
    parser.add_argument("--dim", type=int, default=32, help="for loop")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(arguments.program).resolve()) if "/" in arguments.program else arguments.program
        bench = Bench(program, arguments.device, Path(folder))
        if arguments.test == "loop":
            bench.loop(arguments.graphs, arguments.dim)
        else:
            getattr(bench, arguments.test)()


if __name__ == "__main__":
    main()
