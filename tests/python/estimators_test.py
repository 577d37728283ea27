"""The estimators, among scikit-learn's own."""

import gc
import os
import pickle
import subprocess
import sys
import unittest
import warnings
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import trainyard
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator
from support import DEVICE, Case, blobs, customers
from trainyard.sklearn import UMAP, TreesClassifier, TreesRegressor

WEIGHTS = "Rows are held out and sampled, so a weight of 2 is not a repeated row."
ONE_AXIS = "It sets n_components to 1, and a map has two or three axes."
UNMET_CHECKS = {
    **{f"check_sample_weight_equivalence_on_{kind}_data": WEIGHTS for kind in ("dense", "sparse")},
    **{f"check_methods_{kind}_invariance": ONE_AXIS for kind in ("sample_order", "subset")},
    **dict.fromkeys(["check_dont_overwrite_parameters", "check_fit2d_1feature", "check_fit2d_predict1d"], ONE_AXIS),
}


class EstimatorsTest(Case):
    def test_pipeline_in_cross_validation_and_in_a_pickle(self):
        X, y = blobs(150)
        y = np.array(["Cat", "cat", "007"])[y]
        steps = (UMAP(n_neighbors=10, n_epochs=50, devices=DEVICE), TreesClassifier(n_estimators=20, devices=DEVICE))
        pipeline = make_pipeline(StandardScaler(), *steps)
        self.assertGreater(cross_val_score(pipeline, X, y, cv=2, error_score="raise").min(), 0.9)
        self.assertEqual(list(pipeline.fit(X, y)[:2].get_feature_names_out()), ["umap0", "umap1"])
        self.assertFalse(hasattr(clone(pipeline)[2], "classes_"))
        self.assertTrue(trainyard.runs().empty)

        new = blobs(30, seed=1)[0]
        expected, pickled = pipeline.predict_proba(new), pickle.dumps((pipeline, new))
        code = "import pickle, sys; model, X = pickle.load(sys.stdin.buffer)\n"
        code += "pickle.dump(model.predict_proba(X), sys.stdout.buffer)"
        found = subprocess.run([sys.executable, "-c", code], input=pickled, stdout=subprocess.PIPE, check=True).stdout
        np.testing.assert_allclose(pickle.loads(found), expected, atol=1e-6)

    def test_pickle_of_trees_that_stopped_early_predicts_without_a_warning(self):
        X = customers()
        y = X.pop("left")
        model = TreesClassifier(devices=DEVICE, n_estimators=3000, learning_rate=0.5, patience=2).fit(X, y)
        self.assertLess(model.run_.step, 3000)
        with warnings.catch_warnings(action="error", category=trainyard.Notice):
            np.testing.assert_array_equal(pickle.loads(pickle.dumps(model)).predict(X), model.predict(X))

    def test_small_labels_are_learned_as_well_as_large_ones(self):
        X = np.random.default_rng(0).random((400, 3))
        y = np.sin(6 * X[:, 0]) + X[:, 1]
        model = TreesRegressor(n_estimators=150, devices=DEVICE)
        expected = model.fit(X, y).predict(X)
        for scale in (2.0**-12, 2.0**-30):
            np.testing.assert_allclose(model.fit(X, y * scale).predict(X) / scale, expected, atol=0.02)
            self.assertGreater(model.score(X, y * scale), 0.95)

    def test_search_over_a_frame_in_workers(self):
        X = customers()
        y = X.pop("left")
        model = TreesClassifier(devices=DEVICE, n_estimators=10)
        grid = {"min_child_weight": [1000, 1]}
        search = GridSearchCV(model, grid, cv=2, scoring="roc_auc", n_jobs=2, error_score="raise").fit(X, y)
        self.assertEqual(search.best_params_, {"min_child_weight": 1})
        self.assertGreater(search.best_score_, 0.95)
        self.assertEqual(set(X.columns[search.best_estimator_.feature_importances_.argsort()[-2:]]), {"age", "branch"})
        self.assertEqual(search.predict(X).dtype, bool)
        with self.assertRaisesRegex(ValueError, "feature names"):
            search.predict(X.drop(columns="age"))

    def test_every_column_is_a_feature(self):
        rows = np.arange(200)
        for name in ("id", "label", "weight", "sample_weight", "qid", "Unnamed: 0"):
            with self.subTest(name):
                X = pd.DataFrame({name: rows, "other": rows % 2})
                model = TreesRegressor(n_estimators=20, devices=DEVICE).fit(X, rows // 50, sample_weight=1 + rows % 2)
                self.assertGreater(model.score(X, rows // 50), 0.9)

    def test_many_classes_have_probabilities(self):
        X, y = blobs(500, classes=25)
        model = TreesClassifier(n_estimators=10, devices=DEVICE).fit(X, y * 3)
        self.assertEqual(model.predict_proba(X).shape, (500, 25))
        self.assertGreater(model.score(X, y * 3), 0.9)

    def test_a_temporary_workspace_goes_with_its_last_run(self):
        with mock.patch("trainyard._fitted.Scratch._current", None):
            run = TreesRegressor(n_estimators=2, devices=DEVICE).fit(*blobs()).run_
        gc.collect()
        self.assertEqual(run.status, "finished")
        folder = Path(run._place.folder)
        del run
        gc.collect()
        self.assertFalse(folder.exists())

    def test_a_named_workspace_keeps_the_run(self):
        TreesRegressor(n_estimators=2, workspace="mine", settings={"name": "fit"}, devices=DEVICE).fit(*blobs())
        self.assertEqual(list(trainyard.runs(workspace="mine").index), ["fit"])

    @unittest.skipUnless(os.environ.get("TRAINYARD_FULL_TESTS"), "It fits hundreds of times.")
    def test_checks_of_scikit_learn(self):
        for model in (TreesClassifier(n_estimators=20), TreesRegressor(n_estimators=20), UMAP(n_epochs=20)):
            model.set_params(devices=DEVICE)
            unmet = {check: why for check, why in UNMET_CHECKS.items() if (why == ONE_AXIS) == isinstance(model, UMAP)}
            for result in check_estimator(model, expected_failed_checks=unmet, on_fail=None, on_skip=None):
                with self.subTest(f"{model} {result['check_name']}"):
                    self.assertNotEqual(result["status"], "failed", result["exception"])
