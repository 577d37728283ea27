"""Errors, interruptions, progress, and the life of the process."""

import concurrent.futures
import contextlib
import io
import multiprocessing
import os
import pickle
import pty
import signal
import subprocess
import sys
import time
import types
from pathlib import Path
from unittest import mock

import pandas as pd
import trainyard
from support import Case, cli, customers, ring_edges, train
from trainyard._connection import Place, connect

ENDLESS = """
import sys, trainyard
from support import ring_edges
try:
    trainyard.train("deepwalk", ring_edges(), dim=8, epochs=10**7, batch_size=10**4, devices="cpu", name=sys.argv[1])
except trainyard.Interrupted as stop:
    print("interrupted", stop.run.status, stop.run.step)
except trainyard.Error as failure:
    print("error", failure)
"""


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def step_of(name):
    with contextlib.suppress(trainyard.InputError):
        return trainyard.open_run(name).step
    return 0


def short_run(name=None):
    return train("deepwalk", ring_edges(), dim=8, epochs=5, name=name)


class CallsTest(Case):
    def test_usual_slips_are_named(self):
        frame = customers()
        with self.assertRaisesRegex(trainyard.InputError, "model comes first"):
            trainyard.train(frame, "trees")
        run = train("trees", frame, label="left", epochs=5)
        with self.assertRaisesRegex(trainyard.InputError, "no vectors"):
            run.embedding()
        with self.assertRaisesRegex(trainyard.InputError, "one row"):
            run.predict(frame.iloc[0])
        self.assertEqual(run.predict(frame.iloc[0].to_dict()).prediction[0], run.predict(frame).prediction.iloc[0])
        with self.assertWarnsRegex(trainyard.Notice, "was trained on"):
            run.evaluate(frame)

    def start_endless(self, name, **streams):
        command = [sys.executable, "-c", ENDLESS, name]
        streams.setdefault("stderr", subprocess.DEVNULL)
        child = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, process_group=0, **streams)
        )
        self.addCleanup(child.kill)
        wait_until(lambda: step_of(name) > 0)
        return child

    def test_ctrl_c_takes_a_snapshot_and_the_terminal_has_a_bar(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        child = self.start_endless("cut", stderr=terminal)
        self.assertEqual(cli("runs", "show", "cut")["status"], "running")
        shown = bytearray()
        wait_until(lambda: shown.extend(os.read(screen, 4096)) or b"% loss " in shown)
        os.killpg(child.pid, signal.SIGINT)
        word, status, step = child.communicate()[0].split()
        self.assertEqual((word, status), ("interrupted", "interrupted"))
        self.assertEqual(cli("snapshots", "list", "cut")["snapshots"][-1]["step"], int(step))

    def test_a_killed_python_leaves_a_snapshot(self):
        self.start_endless("orphan").kill()
        run = trainyard.open_run("orphan")
        wait_until(lambda: run.status != "running")
        self.assertEqual(cli("snapshots", "list", "orphan")["snapshots"][-1]["step"], run.step)

    def test_a_stopped_run_is_no_success(self):
        child = self.start_endless("halted")
        trainyard.open_run("halted").stop()
        self.assertRegex(child.communicate()[0], '^error The run "halted" is stopped')

    def test_a_notebook_has_a_bar_and_shows_text_as_text(self):
        output = mock.Mock()
        ipython = types.SimpleNamespace(get_ipython=lambda: types.SimpleNamespace(kernel=True))
        modules = {"IPython": ipython, "IPython.display": types.SimpleNamespace(display=output)}
        frame = customers().rename(columns={"age": "<b>\x1b[2J"}).assign(**{"\x1b[31m": 1})
        with (
            mock.patch.dict(sys.modules, modules),
            mock.patch("trainyard._connection.TICK_SECONDS", 0.001),
            contextlib.redirect_stdout(io.StringIO()) as printed,
        ):
            run = train("trees", frame, label="left", progress=True)
        self.assertIn("<progress", output.call_args.args[0]["text/html"])
        self.assertEqual(output.return_value.update.call_args.args[0]["text/html"], "")
        self.assertIn(r"left out: \x1b[31m", printed.getvalue())
        self.assertEqual(printed.getvalue(), "".join(f"Note: {notice}\n" for notice in run.notices))
        self.assertIn("accuracy", run._repr_html_())

    def test_errors(self):
        with self.assertRaisesRegex(ValueError, "dimm"):
            train("deepwalk", ring_edges(), dimm=8)
        with self.assertRaisesRegex(trainyard.InputError, "deepwalk"):
            train("deepwlak", ring_edges())
        with self.assertRaisesRegex(trainyard.InputError, "absent"):
            trainyard.open_run("absent")
        with self.assertRaises(trainyard.InputError) as raised:
            train("deepwalk", pd.DataFrame(ring_edges(), columns=["author", "paper"]))
        self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).answers[1], ("node_kinds", "two"))
        with self.assertRaisesRegex(trainyard.InputError, "lacks the column"):
            train("trees", customers(), label="left", validation=pd.DataFrame({"nothing": [1]}), name="again")
        self.assertEqual(train("trees", customers(), label="left", epochs=1, name="again").status, "finished")
        with mock.patch.dict(os.environ, TRAINYARD_CLI="absent"), self.assertRaisesRegex(trainyard.Error, "not found"):
            trainyard.runs()

    def test_plan_resume_and_remove(self):
        plan = trainyard.plan("trees", customers(), label="left", epochs=6, devices="cpu", progress=False)
        self.assertEqual((plan.fits, plan.total_steps, plan.settings["objective"]), (True, 6, "binary"))
        run = train("trees", customers(), label="left", epochs=6, subsample=0.5, name="short")
        self.assertEqual([run.settings[key] for key in ("epochs", "subsample", "deterministic")], [6, 0.5, False])
        curve = pickle.loads(pickle.dumps(run)).resume(epochs=12, progress=False).curve()
        self.assertEqual(curve.index[-1], 12)
        self.assertLess(curve.loss.iloc[-1], curve.loss.iloc[0])
        self.assertEqual(list(run.check().columns), ["sample", "finding", "detail", "score"])
        self.assertEqual(trainyard.runs().accuracy["short"], run.metrics["accuracy"])
        run.remove()
        self.assertNotIn("short", trainyard.runs().index)

    def test_paths_follow_the_current_folder(self):
        run = short_run()
        Path("inner").mkdir()
        with contextlib.chdir("inner"):
            run.export("vectors.csv")
            self.assertEqual(train("umap", "vectors.csv", epochs=1).status, "finished")
        self.assertTrue(Path("inner/vectors.csv").exists())

    def test_a_dead_process_is_reported_and_replaced(self):
        run = short_run()
        connection = connect(Place.of(None, None))
        connection.link._process.kill()
        with self.assertRaisesRegex(trainyard.Error, "killed by signal 9"):
            connection.ask("runs.list")
        self.assertEqual(run.status, "finished")

    def test_threads_and_forks(self):
        short_run()
        with concurrent.futures.ThreadPoolExecutor(3) as threads, multiprocessing.get_context("fork").Pool(2) as forks:
            runs = [*forks.map(short_run, ["fork1", "fork2"]), *threads.map(short_run, ["one", "two", "three"])]
            # This would hang if the forks kept the pipe open.
            trainyard.close()
        self.assertEqual([run.status for run in runs], ["finished"] * 5)
