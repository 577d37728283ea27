"""Each family trains from memory, and its results come back as arrays and frames."""

from pathlib import Path

import numpy as np
import pandas as pd
import trainyard
from support import DEVICE, Case, blobs, customers, pictures, ratings, ring_edges, texts, train, write_pictures
from tiny_models import write_bert, write_vit


class FamiliesTest(Case):
    def test_graph(self):
        groups = np.arange(120) // 30
        run = train("deepwalk", ring_edges(), dim=16, label=pd.Series(groups)[::2])
        names, vectors = run.embedding()
        self.assertEqual((list(names), vectors.shape, vectors.dtype), (list(range(120)), (120, 16), np.float32))
        nearest = run.neighbors([0, 100], count=3)
        self.assertEqual(list(nearest.name), [0, 0, 0, 100, 100, 100])
        self.assertEqual(list(nearest.neighbor // 30), [0, 0, 0, 3, 3, 3])
        unit = pd.DataFrame(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), names)
        self.assertAlmostEqual(nearest.score[0], unit.loc[0] @ unit.loc[nearest.neighbor[0]], places=3)
        scores = run.predict([(0, 1), (0, 100)])
        self.assertEqual(list(scores.target), [1, 100])
        self.assertGreater(scores.prediction[0], scores.prediction[1])
        labelled = run.labels()
        self.assertGreater((labelled.prediction == labelled.name // 30).mean(), 0.9)
        links = run.links(count=10)
        self.assertEqual(list(links.source // 30), list(links.target // 30))
        self.assertEqual(run.clusters(4).cluster.nunique(), 4)
        self.assertEqual(run.export("v.npy"), [Path("v.npy"), Path("v.names.txt")])
        np.testing.assert_array_equal(np.load("v.npy"), vectors[np.loadtxt("v.names.txt", dtype=int)])
        self.assertEqual(train("umap", run).embedding().vectors.shape, (120, 2))

    def test_knowledge_graph(self):
        facts = [(f"e{at}", f"plus{step}", f"e{(at + step) % 40}") for at in range(40) for step in (1, 2, 3)]
        run = train("rotate", facts, dim=32, epochs=150, holdout=0)
        self.assertEqual(sorted(run.embedding(relations=True).names), ["plus1", "plus2", "plus3"])
        self.assertEqual(len(run.embedding().names), 40)
        scores = run.predict([("e0", "plus1", "e1"), ("e0", "plus1", "e20")]).prediction
        self.assertGreater(scores[0], scores[1])
        self.assertEqual(list(run.complete([("e0", "plus1", "?")], count=2)["rank"]), [1, 2])

    def test_map(self):
        X, y = blobs()
        run = train("umap", (X, y))
        names, places = run.embedding()
        self.assertEqual(list(names), list(range(240)))
        self.assertGreater(run.metrics["neighbor_accuracy"], 0.95)
        placed = run.predict(blobs(30, seed=1)[0])
        self.assertEqual(list(placed.prediction), list(y[:30]))
        self.assertLess(np.abs(placed[["d0", "d1"]][::3].mean() - places[::3].mean(axis=0)).max(), 2)

    def test_trees(self):
        run = train("trees", customers(), label="left")
        new = customers(100, seed=1).set_axis(range(500, 600))
        predicted = run.predict(new.drop(columns="left"), shap=True)
        self.assertGreater((predicted.prediction == new.left).mean(), 0.95)
        self.assertIn("shap_age", predicted)
        self.assertEqual(run.evaluate(new)["accuracy"], (predicted.prediction == new.left).mean())
        self.assertEqual(set(run.importances().index[:2]), {"age", "branch"})
        self.assertGreater(run.metrics["accuracy"], run.baseline["accuracy"])
        self.assertIn("%", run.verdict)

    def test_network_on_a_table(self):
        X, y = blobs()
        run = train("mlp", X, label=y, objective="multiclass")
        self.assertGreater(run.evaluate(blobs(60, seed=1))["accuracy"], 0.9)
        self.assertGreater((run.predict(X).prediction == y).mean(), 0.9)
        self.assertGreater(run.export("net.onnx")[0].stat().st_size, 1000)

    def test_networks_and_maps_of_pictures(self):
        new, labels = pictures(30, seed=1)
        for model, epochs in (("lenet", 8), ("mlp", 8), ("umap", 20)):
            run = train(model, pictures(), epochs=epochs)
            self.assertGreater((run.predict(new).prediction == labels).mean(), 0.9)
        self.assertEqual(run.embedding().names[0], "1")

    def test_text(self):
        base = write_bert(Path("bert"))
        run = train("text", texts(), base=base, learning_rate=0.002, epochs=4)
        new, topics = texts(30, seed=1)
        self.assertGreater((run.predict(new).prediction == topics).mean(), 0.8)
        self.assertEqual(run.embed(new).vectors.shape, (30, 64))
        names, vectors = trainyard.embed(base, pd.Series(["w1 w2", "w3", "w1 w2"], list("abc")), devices=DEVICE)
        self.assertEqual(list(names), ["a", "b", "c"])
        np.testing.assert_allclose(vectors[0], vectors[2], atol=1e-2)
        self.assertGreater(np.abs(vectors[0] - vectors[1]).max(), 0.05)

    def test_vision(self):
        base, colours = write_vit(Path("vit")), np.array(["red", "green", "blue"])
        known, labels = pictures()
        run = train("vision", known, label=colours[labels], base=base)
        new, labels = pictures(30, seed=1)
        self.assertEqual(list(run.predict(new).prediction), list(colours[labels]))
        names, vectors = trainyard.embed(base, new, devices=DEVICE)
        self.assertEqual((list(names), vectors.shape), (list(range(30)), (30, 64)))
        names, vectors = trainyard.embed(base, write_pictures(Path("photos"))[0][:5], devices=DEVICE)
        self.assertEqual(vectors.shape, (5, 64))

    def test_recommender(self):
        known = ratings()
        run = train("recommender", known, preset="quick", dim=8)
        listed = run.recommend([0, 1], count=3)
        self.assertEqual(list(listed.user), [0, 0, 0, 1, 1, 1])
        self.assertEqual(list((listed["item"] - 100) // 20), [0, 0, 0, 1, 1, 1])
        self.assertTrue(listed.merge(known, left_on=["user", "item"], right_on=["userId", "movieId"]).empty)
        newcomer = run.recommend(pd.DataFrame({"userId": 999, "movieId": range(140, 148)}), count=3)
        self.assertEqual(list((newcomer["item"] - 100) // 20), [2, 2, 2])

    def test_graph_network(self):
        groups = np.arange(120) // 30
        features = np.eye(4)[groups] + np.random.default_rng(0).normal(size=(120, 4))
        known = pd.Series(groups, dtype="Int64").where(np.arange(120) % 3 > 0)
        run = train("gcn", ring_edges().T, nodes=features, label=known)
        predicted = run.predict(features).prediction
        self.assertGreater((predicted == groups).mean(), 0.9)
        self.assertEqual(list(run.predict([100, 3]).prediction), list(predicted[[100, 3]]))
        labelled = run.labels()
        self.assertGreater((labelled.prediction == labelled.name // 30).mean(), 0.9)
