"""Runs the examples of docs/python.md, in their order."""

import contextlib
import io
import os
import re
from pathlib import Path

import numpy as np
import pandas as pd
from support import Case, blobs, customers, ratings, ring_edges, texts
from tiny_models import write_bert
from trainyard._program import find_program

MANUAL = Path(__file__).parents[2] / "docs/python.md"


class ManualTest(Case):
    def test_examples(self):
        self.add_server()
        self.set_variables(PATH=f"{find_program().parent}:{os.environ['PATH']}")
        np.savetxt("edges.txt", ring_edges(3, 40), fmt="%d")
        features, classes = blobs(120)
        np.save("features.npy", features[np.argsort(classes)])
        np.save("classes.npy", np.sort(classes))
        customers().to_csv("customers.csv", index=False)
        ratings().to_csv("ratings.csv", index=False)
        pd.DataFrame(dict(zip(("text", "team"), texts(90), strict=True))).to_csv("messages.csv", index=False)
        write_bert(Path("my-model"))

        *examples, recipe = re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)
        names = {}
        for example in examples:
            with self.subTest(example), contextlib.redirect_stdout(io.StringIO()):
                exec(example, names)
        self.assertGreater(names["customers"].groupby("left").risk.mean().diff().iloc[-1], 0.5)
        self.assertEqual(names["places"].shape, (90, 2))
        self.assertEqual((repr(names["run"]).endswith("on me@gpu1>"), names["vectors"].shape), (True, (120, 128)))
        self.assertGreater(names["pipeline"].score(names["features"], names["known"]), 0.9)

        # Scripts have copied this one, so it runs without the package.
        self.assertNotIn("import trainyard", recipe)
        names = {}
        exec(recipe, names)
        self.assertIn(names["vectors"].shape, [(120, 32), (120, 64)])
