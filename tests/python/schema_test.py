"""The package's keys, version and requests are those of the program."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import trainyard
from support import Case, cli

PACKAGE = Path(__file__).parents[2] / "app/python"
SCRIPT = """\
import numpy as np
import trainyard

run = trainyard.train("deepwalk", np.zeros((4, 2)), dim=64, devices="cpu", node_kinds="one", label="labels.csv")
trainyard.train("trees", "table.csv", label=np.zeros(4), ignore=["a", "b"], max_depth=None).metrics["auc"].hex()
trainyard.plan("umap", run, metric="cosine").fits
trainyard.train("deepwalk", "edges.txt", max_depth=3)  # wrong
trainyard.train("deepwalk", "edges.txt", dim="64")  # wrong
trainyard.train("umap", run, metric="manhattan")  # wrong
trainyard.train("deepwlak", "edges.txt")  # wrong
run.embedding().vectros  # wrong
"""


class SchemaTest(Case):
    def test_keys_are_current(self):
        spec = importlib.util.spec_from_file_location("write_keys", PACKAGE / "write_keys.py")
        spec.loader.exec_module(writer := importlib.util.module_from_spec(spec))
        self.assertTrue(writer.FILE.read_text() == writer.keys_module(), "Run app/python/write_keys.py.")

    def test_version(self):
        self.assertEqual(trainyard.__version__, cli("--version")["version"])

    def test_mypy_finds_wrong_keys(self):
        Path("script.py").write_text(SCRIPT)
        options = ["--strict", "--config-file", PACKAGE / "pyproject.toml", "--follow-imports=silent", "script.py"]
        checked = subprocess.run(
            [sys.executable, "-m", "mypy", *options],
            capture_output=True,
            text=True,
            env={**os.environ, "MYPYPATH": PACKAGE},
        )
        found = {int(line.split(":")[1]) for line in checked.stdout.splitlines() if ": error:" in line}
        wrong = {number for number, line in enumerate(SCRIPT.splitlines(), 1) if line.endswith("# wrong")}
        self.assertEqual(found, wrong, checked.stdout + checked.stderr)

    def test_import_is_light(self):
        code = "import sys, trainyard; print({'numpy', 'pandas', 'pyarrow', 'google.protobuf'} & sys.modules.keys())"
        self.assertEqual(subprocess.check_output([sys.executable, "-c", code], text=True), "set()\n")
