"""Checks that each command of the manual still exits as release 0.1.0 did, and prints each JSON field that it printed.

With --record and that release as --program, it records them again.
"""

import glob
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time

import harness
from sample_inputs import PICTURE_NET, write_inputs, write_lines

RECORDED = harness.HERE / "recorded/release_json.json"
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}


def write_projects():
    """The files that describe a run, and an edge list with a mistake."""
    write_lines(
        "walk.run", ["model = node2vec", "data = edges.txt", "devices = cpu", "epochs = 4", "deterministic = true"]
    )
    write_lines("list.txt", [f"photos/{['red', 'green', 'blue'][row % 3]}/{row}.png {row % 3}" for row in range(24)])
    data = 'layer { name: "data" type: "ImageData" top: "data" top: "label" transform_param { scale: 0.01 }'
    loss = 'layer { name: "loss" type: "SoftmaxWithLoss" bottom: "scores" bottom: "label" top: "loss" }'
    layers = PICTURE_NET.strip().splitlines()[1:]
    write_lines("net.prototxt", [data, 'image_data_param { source: "list.txt" batch_size: 4 } }', *layers, loss])
    write_lines(
        "solver.prototxt", ['net: "net.prototxt" base_lr: 0.01 lr_policy: "fixed" max_iter: 4 solver_mode: CPU']
    )
    yaml = ["application: graph", "resource: {dim: 4}", "graph: {file_name: edges.txt}"]
    write_lines("graphvite.yaml", [*yaml, "train: {model: LINE, num_epoch: 4}", "save: {file_name: line.pkl}"])
    write_lines("bad.txt", ["a b 1", "b c 2", "c a -1"])


def manual_lines():
    lines = (harness.HERE / "manual_commands.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def run_lines(program, lines, options):
    """Runs the lines in the working folder, with no GPU in sight. Yields each with its exit code, stdout and stderr."""

    def start(line, errors):
        words = [found for word in shlex.split(line) for found in ("*" in word and sorted(glob.glob(word))) or [word]]
        command = [program, "--workspace", "workspace", *options, *words]
        hidden = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, env=hidden)

    write_inputs()
    write_projects()
    background = None
    try:
        for line in lines:
            if line.endswith("&"):
                before = set(glob.glob("workspace/runs/*/snapshots/step-*"))
                background = start(line[:-1], subprocess.DEVNULL)
                while background.poll() is None and before >= set(glob.glob("workspace/runs/*/snapshots/step-*")):
                    time.sleep(0.01)
                continue
            process = background if line == "WAIT" else start(line, subprocess.PIPE)
            out, errors = process.communicate(timeout=300)
            yield line, process.returncode, out, errors or ""
    finally:
        if background:
            background.kill()


def fields_in(value, path=""):
    """Each "PATH TYPE" in a JSON value. The items of an array share a path."""
    found = {f"{path} {TYPES.get(type(value), 'null')}"} if path else set()
    if isinstance(value, dict):
        found.update(*(fields_in(item, f"{path}.{key}") for key, item in value.items()))
    elif isinstance(value, list):
        found.update(*(fields_in(item, f"{path}[]") for item in value))
    return found


def replies(program):
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        ended = run_lines(program, manual_lines(), ["--json"])
        return {line: {f"exit {code}"} | fields_in(json.loads(out)) for line, code, out, _ in ended}


def record(program):
    """Keeps what three tries agree on. To save room, a line includes the fields of the earlier line that it names."""
    tries = [replies(program) for _ in range(3)]
    earlier, rows = {"": set()}, []
    for line in tries[0]:
        fields = set.intersection(*(one[line] for one in tries))
        base = max((other for other in earlier if earlier[other] <= fields), key=lambda other: len(earlier[other]))
        rows.append(f"{json.dumps(line)}: {json.dumps([base, *sorted(fields - earlier[base])])}")
        earlier[line] = fields
    RECORDED.write_text("{\n" + ",\n".join(rows) + "\n}\n")


def check(program):
    expected = {"": set()}
    for line, (base, *fields) in json.loads(RECORDED.read_text()).items():
        expected[line] = expected[base] | set(fields)
    del expected[""]
    found = replies(program)
    assert list(found) == list(expected), "manual_commands.txt has changed. Record it again."
    lost = {line: sorted(expected[line] - found[line]) for line in expected if expected[line] - found[line]}
    for line, fields in lost.items():
        print(f"FAIL {line}\n  no longer gives: {', '.join(fields)}")
    print(f"Compared {sum(map(len, expected.values()))} fields of {len(expected)} commands.")
    return 1 if lost else 0


if __name__ == "__main__":
    parser = harness.options_of(sys.modules[__name__])
    parser.add_argument("--record", action="store_true")
    options = parser.parse_args()
    sys.exit((record if options.record else check)(options.program))
