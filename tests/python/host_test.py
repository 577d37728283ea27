"""`host=` against a server whose ssh is a script."""

import pickle
from pathlib import Path
from unittest import mock

import numpy as np
import trainyard
from support import Case, blobs, cli, customers, ring_edges, train, write_pictures
from trainyard.sklearn import TreesClassifier

HOST = "me@lab"


class HostTest(Case):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.server = cls.add_server()

    def test_trains_there_and_answers_here(self):
        run = train("trees", customers(), label="left", name="there", host=HOST)
        new = customers(50, seed=1)
        predicted = run.predict(new).prediction
        self.assertEqual(predicted.dtype, bool)
        self.assertGreater((predicted == new.left).mean(), 0.9)
        self.assertIn("gradient_booster", run.export("trees.json")[0].read_text())
        self.assertEqual(run.curve().index[-1], run.step)
        self.assertIn("there", trainyard.runs(host=HOST).index)
        self.assertEqual(cli("runs", "list")["runs"], [])
        sent = list(self.server.rglob("from-memory/*/frame.parquet"))
        train("trees", customers(), label="left", host=HOST, epochs=2)
        self.assertTrue(sent and sent == list(self.server.rglob("from-memory/*/frame.parquet")))

    def test_names_keep_their_type(self):
        train("deepwalk", ring_edges(), dim=8, epochs=5, name="ring", host=HOST)
        trainyard.close()
        self.assertEqual(sorted(trainyard.open_run("ring", host=HOST).embedding().names), list(range(120)))

    def test_listed_pictures_go_along(self):
        paths, labels = write_pictures(Path("photos"))
        Path("private.txt").write_text("It lies in the current folder, and no table names it.")
        run = train("lenet", (paths, labels), epochs=8, host=HOST)
        self.assertGreater((run.predict(paths).prediction == labels).mean(), 0.9)
        self.assertEqual(list(self.server.rglob("private.txt")), [])

    def test_estimator_comes_home_in_a_pickle(self):
        X, y = blobs()
        fitted = TreesClassifier(n_estimators=5, devices="cpu", host=HOST).fit(X, y)
        np.testing.assert_array_equal(pickle.loads(pickle.dumps(fitted)).predict_proba(X), fitted.predict_proba(X))

    def test_ssh_asks_and_refuses(self):
        trainyard.close()
        (self.server / "password").write_text("sesame")
        self.addCleanup((self.server / "password").unlink)
        with mock.patch("getpass.getpass", return_value="wrong"), self.assertRaisesRegex(trainyard.Error, "denied"):
            trainyard.devices(host=HOST)
        with mock.patch("getpass.getpass", return_value="sesame") as asked:
            self.assertEqual(trainyard.devices(host=HOST)[0].id, "cpu")
        asked.assert_called_with("Password: ")
        with self.assertRaisesRegex(trainyard.Error, "nowhere"):
            trainyard.devices(host="nowhere")
