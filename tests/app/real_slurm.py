"""Trains on a real Slurm of one node, whose time limit stops a job of two ranks.

It runs with TRAINYARD_FULL_TESTS, as root. The daemons live in namespaces of their own, with nothing but loopback, and
end with this program.
"""

import argparse
import csv
import json
import os
import pathlib
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time

# The node claims more cores than it may have, and two GPUs that are none.
CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmUser=root
AuthInfo=socket={folder}/munge.socket,cred_expire=10
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SchedulerParameters=sched_interval=2,batch_sched_delay=0
MailProg=/bin/true
ReturnToService=2
GresTypes=gpu
NodeName={host} NodeAddr=127.0.0.1 CPUs=4 RealMemory=8000 Gres=gpu:a100:2
PartitionName=short Nodes=ALL Default=YES MaxTime=1 State=UP
"""

# This ssh leads to a shell on this machine, with a home and an environment of its own.
SSH = """#!/bin/sh
cd {folder}/home && exec env -i HOME={folder}/home PATH=/usr/bin:/bin SLURM_CONF={folder}/slurm.conf \\
  OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_oob_tcp_if_include=lo sh
"""


def output_of(*words):
    return subprocess.run([str(word) for word in words], capture_output=True, text=True, check=False).stdout.strip()


def wait_for(what, condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"never happened: {what}"
        time.sleep(0.5)
    return value


def start_slurm(folder):
    # Slurm resolves no name while 127.0.0.1 is the only address.
    subprocess.run("ip link set lo up && ip addr add 127.0.0.2/8 dev lo", shell=True, check=True)
    for name in ("state", "spool", "home", "bin"):
        (folder / name).mkdir()
    (folder / "slurm.conf").write_text(CONFIGURATION.format(folder=folder, host=socket.gethostname().split(".")[0]))
    (folder / "gres.conf").write_text("Name=gpu Type=a100 File=/dev/null\nName=gpu Type=a100 File=/dev/zero\n")
    (folder / "munge.key").write_bytes(secrets.token_bytes(128))
    (folder / "munge.key").chmod(0o600)
    (folder / "bin/ssh").write_text(SSH.format(folder=folder))
    (folder / "bin/ssh").chmod(0o700)
    for name in [name for name in os.environ if name.startswith(("SLURM_", "SBATCH_", "TRAINYARD_SLURM"))]:
        del os.environ[name]
    os.environ.update(
        SLURM_CONF=str(folder / "slurm.conf"),
        PATH=f"{folder}/bin:{os.environ['PATH']}:/usr/sbin",
        XDG_CACHE_HOME=str(folder / "cache"),
        # A job's mpirun starts only if it gets these from the environment.
        OMPI_MCA_oob_tcp_if_include="lo",
        OMPI_ALLOW_RUN_AS_ROOT="1",
        OMPI_ALLOW_RUN_AS_ROOT_CONFIRM="1",
    )
    places = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed", "log")]
    subprocess.run(["munged", "--force", f"--socket={folder}/munge.socket", *places], check=True)
    for daemon in ("slurmctld", "slurmd"):
        subprocess.run([daemon, "-L", folder / f"{daemon}.log"], check=True)
    wait_for("the node is idle", lambda: output_of("sinfo", "-h", "-o", "%t") == "idle", 60)


class Trainyard:
    def __init__(self, program, folder, *options):
        self.words = [program, "--json", *options]
        self.folder = folder

    def start(self, *words):
        command = [str(word) for word in (*self.words, *words)]
        return subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def __call__(self, *words, code=0):
        process = self.start(*words)
        reply = json.loads(process.communicate(timeout=400)[0])
        assert code is None or process.returncode == code, (words, process.returncode, reply)
        return reply

    def when(self, run, what, condition):
        def look():
            shown = self("runs", "show", run, code=None)
            return shown if "job" in shown and condition(shown) else None

        shown = wait_for(what, look)
        print(
            f"{time.strftime('%X')} {what}: {shown['job']['summary']}; {shown['status']} at step {shown['step']}",
            flush=True,
        )
        return shown


EPOCHS = 100_000_000
ENDLESS = ("train", "deepwalk", "ring.txt", "--set", "dim=8", "--set", f"epochs={EPOCHS}")


def time_limit(ty, limits):
    """A job of two ranks is stopped by its limit of a minute, goes on by itself, and at last finishes and exports."""
    assert ty("devices")["partitions"][0]["id"] == "slurm:short"
    follower = ty.start(*ENDLESS, "--name", "long", "--devices", "slurm:short,ranks=2")
    step = 0
    for start in range(limits + 1):
        shown = ty.when("long", "trains", lambda run, past=step: run["status"] == "running" and run["step"] > past)
        assert (len(shown["device_names"]), shown["job"]["restarts"]) == (2, start), shown
        asked = output_of("squeue", "-h", "-j", shown["job"]["id"], "-o", "%C %l %m").split()
        assert asked[:2] == ["4", "1:00"] and asked[2] not in ("0", "8000M"), asked
        if start < limits:
            step = ty.when("long", "reaches its limit", lambda run: run["job"]["state"] == "requeued")["step"]
            assert ty("snapshots", "list", "long")["snapshots"][-1]["step"] == step
    assert [event["step"] for event in shown["events"]][limits - 1 :] == [step], shown["events"]

    stopped = ty("runs", "stop", "long")
    assert stopped["status"] == json.loads(follower.communicate(timeout=60)[0])["status"] == "stopped"
    wait_for("the job leaves the queue", lambda: not output_of("squeue", "-h"))
    epochs = EPOCHS * (stopped["step"] + 100) // stopped["total_steps"]
    done = ty("runs", "resume", "long", "--set", f"epochs={epochs}", "--export", "long.npy")
    assert (done["status"], done["job"]["state"], len(done["device_names"])) == ("finished", "completed", 2), done
    assert (ty.folder / "long.npy").exists()
    (ty.folder / "long.npy").unlink()

    # No step was trained twice.
    with open(pathlib.Path(done["path"]) / "metrics.csv") as curve:
        steps = [int(row["step"]) for row in csv.DictReader(curve)]
    assert steps == sorted(set(steps)) and steps[0] < step < steps[-1] == done["total_steps"], steps
    print(f"finished at step {done['step']}, with {len(steps)} points on its curve")


def other_ends(ty):
    (partition,) = ty("devices")["partitions"]
    assert [partition[key] for key in ("id", "gpu_kind", "gpus", "time_limit_seconds")] == [
        "slurm:short",
        "a100",
        2,
        60,
    ]

    # Slurm takes the GPUs, and the node then finds that it has none.
    if not ty("devices")["devices"][1:]:
        failed = ty(*ENDLESS, "--name", "gpus", "--devices", "slurm:short,gpus=2", code=1)
        assert "gpu:a100:2" in output_of("scontrol", "show", "job", failed["job"]["id"])
        assert (failed["job"]["state"], failed["step"]) == ("failed", 0) and "GPU" in failed["error"], failed
    assert "Invalid feature" in ty(*ENDLESS, "--devices", "slurm:short,constraint=none", code=2)["error"]

    ty(*ENDLESS, "--name", "first", "--devices", "slurm:short,gpus=0", "--no-wait")
    ty(*ENDLESS, "--name", "second", "--devices", "slurm:short,gpus=0", "--no-wait")
    ty.when("second", "waits", lambda run: run["job"]["reason"] == "Resources")
    assert ty("runs", "stop", "second")["job"]["state"] == "cancelled"
    job = ty.when("first", "trains", lambda run: run["status"] == "running" and run["step"] > 0)["job"]["id"]
    output_of("scancel", job)
    shown = ty.when("first", "is cancelled", lambda run: run["job"]["state"] == "cancelled")
    assert (
        shown["status"] == "interrupted" and ty("snapshots", "list", "first")["snapshots"][-1]["step"] == shown["step"]
    )
    assert "CANCELLED" in (pathlib.Path(shown["path"]) / "job.log").read_text()

    # A script that a person submits is the run's job too.
    ty("runs", "script", "first", "--devices", "slurm:short,ranks=2", "--to", "job.sh")
    job = int(output_of("sbatch", "--parsable", f"--chdir={ty.folder}", ty.folder / "job.sh"))
    ty.when("first", "trains on", lambda run: run["job"]["id"] == job and run["step"] > shown["step"])
    output_of("scancel", "--full", "--signal=KILL", job)
    killed = ty.when("first", "is killed", lambda run: run["job"]["state"] in ("cancelled", "failed"))
    assert killed["status"] == "interrupted" and not killed["queued"], killed
    wait_for("the queue is empty", lambda: not output_of("squeue", "-h"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=pathlib.Path, required=True)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if not given.inside:
        if "TRAINYARD_FULL_TESTS" not in os.environ or os.geteuid() != 0:
            print("Skipped: it needs TRAINYARD_FULL_TESTS and root.")
            return 77
        if not all(
            shutil.which(name, path="/usr/bin:/usr/sbin") for name in ("slurmctld", "slurmd", "munged", "mpirun")
        ):
            print("Skipped: it needs slurm-wlm, munge and Open MPI.")
            return 77
        # The shell is the namespace's first process, and collects the daemons' orphans.
        apart = ["unshare", "--net", "--pid", "--kill-child", "--mount-proc", "sh", "-c", '"$@" & wait $!', "sh"]
        with tempfile.TemporaryDirectory() as folder:
            inside = [*apart, sys.executable, *sys.argv, "--inside"]
            return subprocess.run(inside, env={**os.environ, "TMPDIR": folder}, check=False).returncode

    folder = pathlib.Path(os.environ["TMPDIR"])
    start_slurm(folder)
    edges = (f"n{node} n{(node + reach) % 200}\n" for node in range(200) for reach in (1, 2, 3))
    (folder / "ring.txt").write_text("".join(edges))
    program = given.program.resolve()
    try:
        ty = Trainyard(program, folder, "--workspace", folder / "it's 100%j $(x)")
        other_ends(ty)
        time_limit(ty, limits=2)
        print("Through --host:")
        time_limit(Trainyard(program, folder, "--host", "guest@lab"), limits=1)
    except AssertionError:
        for log in (*folder.glob("slurm*.log"), *folder.rglob("job.log")):
            print(f"--- {log}\n{log.read_text()[-3000:]}")
        raise
    return 0


if __name__ == "__main__":
    sys.exit(main())
