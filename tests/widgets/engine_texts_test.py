"""Checks that translations/engine_texts.py finds each kind of text that the engine hands to the window."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "translations" / "engine_texts.py"


class EngineTextsTest(unittest.TestCase):
    def test_finds_literals_labels_help_and_choices(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            (root / "a.cpp").write_text('f(TY_TEXT(\n    "The \\"{0}\\" is " "wrong."), "not marked");')
            (root / "b.proto").write_text('enum E { EDGE_LIST = 1; }\n[(setting) = { label: "Size" help: "How big." }]')
            subprocess.run([sys.executable, SCRIPT, root / "out.txt", root], check=True)
            lines = (root / "out.txt").read_text().splitlines()
        literals = ['"How big."', '"Size"', '"The \\"{0}\\" is " "wrong."', '"edge list"']
        self.assertEqual(lines, [f'QT_TRANSLATE_NOOP("engine", {literal});' for literal in literals])


if __name__ == "__main__":
    unittest.main()
