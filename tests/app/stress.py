"""Runs random commands from several processes in one workspace, kills some, and fills the disk now and then.

Nothing that a command acknowledged may be lost, no foreign file may change, and reading must always work. The seed
fixes each process's choices, but not how they interleave. It lasts a minute with TRAINYARD_FULL_TESTS, else 10 s.
"""

import argparse
import collections
import contextlib
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

SKIPPED = 77
QUICK = [
    "--devices=cpu",
    "--set=dim=8",
    "--set=batch_size=64",
    "--set=snapshot_every_steps=4",
    "--set=keep_snapshots=2",
]
FOREIGN = (
    "notes.txt",
    "drafts/chapter1.md",
    "drafts/0123456789abcdef/idea.txt",
    "vectors/mine.npy",
    "trash/letter.txt",
    "trash/old/status",
    "datasets/mine.parsed",
    "runs/board/events.out",
    "runs/0002-mine/log.txt",
)


class Workspace:
    def __init__(self, program: str, folder: Path) -> None:
        self.program, self.outside, self.root = program, folder, folder / "disk" / "workspace"
        self.tally: collections.Counter[str] = collections.Counter()
        self.foreign: dict[Path, str] = {}

    def start(self, *words: object) -> subprocess.Popen[bytes]:
        command = [self.program, "--json", "--workspace", self.root, *map(str, words)]
        return subprocess.Popen(command, cwd=self.outside, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def must(self, *words: object) -> dict:
        process = self.start(*words)
        out, err = process.communicate(timeout=120)
        assert process.returncode == 0, f"{words} ended with {process.returncode}: {err.decode()}"
        return json.loads(out)

    def attempt(self, choices: random.Random, *words: object) -> dict | None:
        """The reply, if the command succeeded. A run on a full disk waits for room, so none gets for ever."""
        process = self.start(*words)
        try:
            out, err = process.communicate(timeout=choices.uniform(0, 0.25) if choices.random() < 0.35 else 20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            self.tally["killed"] += 1
            return None
        assert process.returncode in (0, 1, 2), f"{words} crashed with {process.returncode}: {err.decode()}"
        full = b"No space left" in err or b"is free" in err
        self.tally["acknowledged" if process.returncode == 0 else "met a full disk" if full else "refused"] += 1
        return json.loads(out) if process.returncode == 0 else None

    def add_foreign(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(str(file))
        for path in (file, file.parent):
            os.utime(path, (1e9, 1e9))
        self.foreign[file] = str(file)

    def datasets(self) -> dict[str, str]:
        return {dataset["name"]: dataset["fingerprint"] for dataset in self.must("data", "list")["datasets"]}

    def runs(self) -> dict[str, dict]:
        return {run["name"]: run for run in self.must("runs", "list")["runs"]}

    def model(self, run: str, step: int) -> bytes:
        file = self.outside / f"{threading.get_ident()}.csv"
        self.must("export", run, "--step", step, "--to", file)
        return file.read_bytes()


@dataclass
class Run:
    epochs: int
    models: dict[int, bytes] = field(default_factory=dict)
    """What each step that the run finished at, or that was pinned, exports."""


class Person:
    """Gives commands, and remembers what they promised. Only the run "shared" is everybody's."""

    def __init__(self, workspace: Workspace, number: int, seed: int) -> None:
        self.workspace, self.number, self.choices = workspace, number, random.Random(f"{seed}/{number}")
        self.count = 0
        self.datasets: dict[str, str] = {}
        self.runs: dict[str, Run] = {}
        self.removed: set[str] = set()
        self.tags: set[str] = set()
        self.sweeps: dict[str, bool] = {}
        self.copies: dict[str, bytes] = {}

    def attempt(self, *words: object) -> dict | None:
        return self.workspace.attempt(self.choices, *words)

    def new_name(self) -> str:
        self.count += 1
        return f"p{self.number}-{self.count}"

    def pick(self, among: dict) -> str:
        return self.choices.choice(sorted(among))

    def add_data(self) -> None:
        name = self.new_name()
        source = self.workspace.outside / f"{name}.txt"
        source.write_text("".join(f"{node} {self.choices.randrange(40)}\n" for node in list(range(40)) * 3))
        if reply := self.attempt("data", "add", source, "--name", name):
            self.datasets[name] = reply["fingerprint"]
        if self.choices.random() < 0.5:
            source.unlink()

    def rename_data(self) -> None:
        old, new = self.pick(self.datasets), self.new_name()
        if self.attempt("data", "rename", old, new) or new in self.workspace.datasets():
            self.datasets[new] = self.datasets.pop(old)
            self.removed.add(old)

    def remove_data(self) -> None:
        name = self.pick(self.datasets)
        if self.attempt("data", "remove", name) or name not in self.workspace.datasets():
            del self.datasets[name]
            self.removed.add(name)

    def note_finish(self, name: str, reply: dict | None, epochs: int) -> None:
        if reply:
            assert self.workspace.must("runs", "show", name)["status"] == "finished", f"{name} lost its status"
            run = self.runs.setdefault(name, Run(epochs))
            run.models[reply["step"]] = self.workspace.model(name, reply["step"])

    def train(self) -> None:
        name = self.new_name()
        reply = self.attempt("train", "deepwalk", self.pick(self.datasets), "--name", name, "--set=epochs=8", *QUICK)
        self.note_finish(name, reply, 8)

    def train_further(self) -> None:
        name = self.pick(self.runs)
        self.runs[name].epochs += 8
        epochs = self.runs[name].epochs
        self.note_finish(name, self.attempt("runs", "resume", name, f"--set=epochs={epochs}"), epochs)

    def pin(self) -> None:
        name = self.pick(self.runs)
        step = self.choices.choice(self.workspace.must("snapshots", "list", name)["snapshots"])["step"]
        if self.attempt("snapshots", "pin", name, "--step", step):
            self.runs[name].models.setdefault(step, self.workspace.model(name, step))

    def restore(self) -> None:
        name, new = self.pick(self.runs), self.new_name()
        step = self.pick(self.runs[name].models)
        if self.attempt("snapshots", "restore", name, "--step", step, "--name", new) and self.attempt(
            "snapshots", "pin", new, "--step", step
        ):
            self.runs[new] = Run(self.runs[name].epochs, {step: self.runs[name].models[step]})

    def redirect(self) -> None:
        self.attempt("snapshots", "redirect", self.pick(self.runs), "elsewhere")

    def copy_out(self) -> None:
        name = self.pick(self.runs)
        step = self.pick(self.runs[name].models)
        if reply := self.attempt("snapshots", "export", name, "--step", step, "--to", f"stick{self.count % 4}"):
            assert reply["files"][0] not in self.copies
            self.copies[reply["files"][0]] = self.runs[name].models[step]

    def remove_run(self) -> None:
        name = self.pick(self.runs)
        with contextlib.suppress(OSError):
            self.workspace.add_foreign(Path(self.workspace.runs()[name]["path"]) / f"{self.new_name()}.png")
        if self.attempt("runs", "remove", name, "--force") or name not in self.workspace.runs():
            del self.runs[name]
            self.removed.add(name)

    def sweep(self) -> None:
        name, data = self.new_name(), self.pick(self.datasets)
        options = ["--vary=seed=1,2,3", "--set=epochs=1", "--name", name, *QUICK]
        self.sweeps[name] = bool(self.attempt("sweep", "deepwalk", data, *options))

    def tag(self) -> None:
        if len(self.tags) < 5 and self.attempt("runs", "tag", "shared", tag := self.new_name()):
            self.tags.add(tag)

    def clean(self) -> None:
        self.attempt("disk", "--clean")

    def lose_the_index(self) -> None:
        (self.workspace.root / "workspace.db").unlink(missing_ok=True)
        self.check_lists()

    def check_lists(self) -> None:
        datasets, runs = self.workspace.datasets(), self.workspace.runs()
        assert self.datasets.items() <= datasets.items(), f"lost datasets: {self.datasets.items() - datasets.items()}"
        assert self.runs.keys() <= runs.keys(), f"lost runs: {self.runs.keys() - runs.keys()}"
        assert not self.removed & (datasets.keys() | runs.keys()), "something that was removed has come back"
        assert self.tags <= set(runs["shared"]["tags"]), "lost tags"
        for sweep, finished in self.sweeps.items():
            states = [run["status"] for run in runs.values() if run["sweep"] == sweep]
            assert states == ["finished"] * 3 if finished else len(states) in (0, 3), f"{sweep} has {states}"

    def work(self, until: float) -> None:
        while time.monotonic() < until:
            acts = [self.add_data, self.add_data, self.tag, self.clean, self.check_lists]
            acts += [self.lose_the_index] * (self.choices.random() < 0.2)
            if self.datasets:
                acts += [self.train, self.train, self.train, self.rename_data, self.remove_data, self.sweep]
            if self.runs:
                acts += [self.train_further] * 2 + [
                    self.pin,
                    self.restore,
                    self.redirect,
                    self.copy_out,
                    self.remove_run,
                ]
            self.choices.choice(acts)()

    def check_everything(self) -> int:
        """Returns how many promises it checked."""
        self.check_lists()
        must, model = self.workspace.must, self.workspace.model
        for name, fingerprint in self.datasets.items():
            assert must("train", "deepwalk", name, "--set=epochs=1", *QUICK)["fingerprint"] == fingerprint
        for name, run in self.runs.items():
            must("snapshots", "verify", name)
            must("runs", "resume", name, f"--set=epochs={run.epochs + 8}")
            for step, exported in run.models.items():
                assert model(name, step) == exported, f"{name} has another model at step {step}"
        for copy, exported in self.copies.items():
            opened = must("snapshots", "open", copy)
            assert model(opened["name"], opened["step"]) == exported, f"{copy} holds another model"
        parts = (self.datasets, self.removed, self.tags, self.sweeps, self.copies)
        return sum(map(len, parts)) + sum(len(run.models) for run in self.runs.values())


def fill_now_and_then(disk: Path, choices: random.Random, until: float) -> None:
    while time.monotonic() < until:
        time.sleep(choices.uniform(1, 4))
        with (disk / "filler").open("wb", buffering=0) as filler:
            # It takes whatever the commands free meanwhile, too.
            for _ in range(choices.randrange(10, 40)):
                with contextlib.suppress(OSError):
                    while filler.write(bytes(1 << 20)):
                        pass
                time.sleep(0.02)
        (disk / "filler").unlink()


def stress(workspace: Workspace, processes: int, seconds: float, seed: int) -> None:
    for name in FOREIGN:
        workspace.add_foreign(workspace.root / name)
    (workspace.outside / "ring.txt").write_text("1 2\n2 3\n3 1\n")
    workspace.must("train", "deepwalk", "ring.txt", "--name=shared", "--set=epochs=1", *QUICK)
    people = [Person(workspace, number, seed) for number in range(processes)]
    until = time.monotonic() + seconds
    with ThreadPoolExecutor(processes + 1) as pool:
        jobs = [pool.submit(person.work, until) for person in people]
        jobs.append(pool.submit(fill_now_and_then, workspace.root.parent, random.Random(seed), until))
        for job in jobs:
            job.result()
        workspace.must("disk", "--clean")
        left = [*workspace.outside.rglob(".partial-step-*"), *workspace.outside.rglob("*trainyard-draft-*")]
        left += workspace.root.rglob(".trainyard-*")
        assert not left, f"left over: {left}"
        promises = sum(pool.map(Person.check_everything, people))
    for file, text in workspace.foreign.items():
        assert file.read_text() == text, f"{file} has changed"
    print(f"Commands: {dict(workspace.tally)}. {promises} promises and {len(workspace.foreign)} foreign files held.")
    assert workspace.tally["acknowledged"] and workspace.tally["killed"], "the test did not get to try anything"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", required=True, type=os.path.abspath)
    parser.add_argument("--processes", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=60 if os.environ.get("TRAINYARD_FULL_TESTS") else 10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        disk = Path(folder) / "disk"
        disk.mkdir()
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", disk], check=False).returncode:
            print("SKIP   : the stress test mounts a small disk, which needs root")
            return SKIPPED
        try:
            stress(Workspace(arguments.program, Path(folder)), arguments.processes, arguments.seconds, arguments.seed)
        finally:
            subprocess.run(["umount", "--lazy", disk], check=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
