#!/usr/bin/env python3
"""Stops one of two ranks in mid-run, and measures how long the run takes to end: by its timeout, and after a stop.

The ranks share one device. As processes under mpirun they exchange over NCCL, and one gets SIGSTOP. As threads they
exchange through main memory, and ptrace stops one of them. Each run is then resumed to its end.
"""

import argparse
import ctypes
import json
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

PTRACE_SEIZE, PTRACE_INTERRUPT, WAIT_FOR_THREADS = 0x4206, 0x4207, 0x40000000
# NCCL takes two ranks on one card only if it believes them to be on different machines.
RANK = 'echo $$ > "rank$OMPI_COMM_WORLD_RANK"; NCCL_HOSTID="rank$OMPI_COMM_WORLD_RANK" NCCL_IB_DISABLE=1 exec "$@"'
MPIRUN = ["mpirun", "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "-n", "2", "sh", "-c", RANK, "sh"]


def ask(program: Path, *words: str) -> dict:
    command = [program, "--json", "--workspace=workspace", *words]
    return json.loads(subprocess.run(command, capture_output=True, check=False, timeout=300).stdout)


def listening_addresses(process: int) -> set[str]:
    sockets = {os.readlink(link) for link in Path(f"/proc/{process}/fd").iterdir() if link.exists()}
    rows = [row.split() for table in ("tcp", "tcp6") for row in Path(f"/proc/net/{table}").read_text().splitlines()[1:]]
    own = [row[1].split(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets]
    return {"loopback" if address in ("0100007F", "0" * 25 + "1000000") else address for address in own}


def trainer_of(parent: int) -> int:
    children = subprocess.run(["pgrep", "-P", str(parent)], capture_output=True, check=False).stdout.split()
    return int(children[0]) if children else parent


def stop_second_thread(process: int) -> int:
    """The second rank is the busiest thread but for the main one."""

    def ticks(thread: Path) -> int:
        return sum(map(int, (thread / "stat").read_text().rpartition(")")[2].split()[11:13]))

    others = [thread for thread in Path(f"/proc/{process}/task").iterdir() if thread.name != str(process)]
    thread = int(max(others, key=ticks).name)
    libc = ctypes.CDLL(None, use_errno=True)
    for request in (PTRACE_SEIZE, PTRACE_INTERRUPT):
        if libc.ptrace(request, thread, None, None) != 0:
            raise OSError(ctypes.get_errno(), "ptrace")
    return thread


def trial(program: Path, device: str, threads: bool, stop: bool, timeout: float) -> str:
    Path("ring.txt").write_text("".join(f"{node} {(node * 7 + 1) % 2000}\n" for node in range(2000)))
    settings = ["dim=64", "epochs=1e9", "batch_size=2000", "deterministic=true", "snapshot_every_seconds=0.5"]
    settings += [f"rank_timeout_seconds={1000 if stop else timeout}", f"ranks_per_device={2 if threads else 1}"]
    command = [program, "--json", "--workspace=workspace", "train", "deepwalk", "ring.txt", "--name=run"]
    command += [f"--devices={device}", *(f"--set={setting}" for setting in settings)]
    training = subprocess.Popen(
        command if threads else MPIRUN + command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while len(ask(program, "snapshots", "list", "run").get("snapshots", [])) < 2:
        if training.poll() is not None:
            raise RuntimeError(f"The run ended by itself: {ask(program, 'runs', 'show', 'run')}")
    victim = trainer_of(training.pid) if threads else int(Path("rank1").read_text())
    addresses = listening_addresses(victim)
    traced = stop_second_thread(victim) if threads else os.kill(victim, signal.SIGSTOP)
    began = time.monotonic()
    stopping = subprocess.Popen([*command[:3], "runs", "stop", "run"], stdout=subprocess.DEVNULL) if stop else None
    while (run := ask(program, "runs", "show", "run"))["status"] == "running":
        time.sleep(0.05)
    status_seconds = time.monotonic() - began
    # A traced thread lingers until its tracer has seen it die.
    while traced and os.WIFSTOPPED(os.waitpid(traced, WAIT_FOR_THREADS)[1]):
        continue
    training.wait()
    exit_seconds = time.monotonic() - began
    if stopping:
        stopping.wait()
    step = ask(program, "snapshots", "list", "run")["snapshots"][-1]["step"]
    resume = [*command[:3], "runs", "resume", "run", f"--set=epochs={step + 500}"]
    subprocess.run(resume if threads else MPIRUN + resume, capture_output=True, check=False, timeout=300)
    case = ("threads" if threads else "processes") + (", stop" if stop else f", timeout of {timeout:g} s")
    resumed = ask(program, "runs", "show", "run")["status"]
    return (
        f"{case}: {run['status']} after {status_seconds:.1f} s, gone after {exit_seconds:.1f} s; resumed: {resumed}; "
        f"listened on: {', '.join(addresses) or 'nothing'}. {run.get('problem', '')}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=os.path.abspath, default="build/release/bin/trainyard-cli")
    parser.add_argument("--device", default="0")
    parser.add_argument("--timeout", type=float, default=10)
    arguments = parser.parse_args()
    for threads in (False, True):
        for stop in (False, True):
            with tempfile.TemporaryDirectory() as folder:
                os.chdir(folder)
                print(trial(Path(arguments.program), arguments.device, threads, stop, arguments.timeout), flush=True)


if __name__ == "__main__":
    main()
