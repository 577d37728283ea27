"""What goes in from memory keeps its types, and comes back with them."""

import os
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import scipy.sparse
import trainyard
from support import Case, blobs, cli, customers, ratings, ring_edges, train, write_pictures


def dataset_of(run):
    return cli("data", "show", trainyard.runs().dataset[run.name])


def embedding_of(data, **keys):
    return train("deepwalk", data, dim=8, epochs=3, deterministic=True, **keys).embedding()


class DataTest(Case):
    def test_columns_keep_their_types(self):
        frame = customers().assign(
            day=pd.date_range("2024-01-01", periods=400),
            wait=pd.to_timedelta(np.arange(400) % 7, unit="h"),
            batch=pd.Categorical(["2024-01-01", "2024-02-01", None, "2024-03-01"] * 100),
            band=pd.cut(np.arange(400) % 10, 2),
            small=np.float16(0.5) * (np.arange(400) % 3).astype(np.float16),
        )
        kinds = dict.fromkeys(["age", "calls", "wait", "small"], "number") | {"day": "date"}
        # Polars hands its text over as views.
        views = pa.array(["007", "7", "NA"], pa.string_view())
        branch = pa.DictionaryArray.from_arrays(pd.Index(["007", "7", "NA"]).get_indexer(frame.branch), views)
        arrow = pa.Table.from_pandas(frame.drop(columns=["band", "branch"])).append_column("branch", branch)
        for data in (frame, arrow):
            for column in dataset_of(train("trees", data, label="left", epochs=1))["column_profiles"]:
                with self.subTest(column["name"]):
                    values = frame[column["name"]]
                    self.assertEqual(column["type"], kinds.get(column["name"], "category"))
                    self.assertEqual((column["missing"], column["distinct"]), (values.isna().sum(), values.nunique()))

    def test_classes_come_back_as_they_went(self):
        X, y = blobs(90)
        for labels in (
            pd.Series(y * 10 - 10),
            pd.Series(y == 0),
            pd.Series(np.array(["007", "7", "NA"])[y]),
            pd.Series(pd.Categorical.from_codes(y, ["low", "mid", "high", "unused"], ordered=True)),
            pd.Series(pd.Categorical.from_codes(y, [3, 1, 2])),
        ):
            with self.subTest(str(labels.dtype)):
                objective = "binary" if labels.dtype == bool else "multiclass"
                name = train("trees", (X, labels), epochs=10, holdout=0, objective=objective).name
                predicted = trainyard.open_run(name).predict(X).prediction
                pd.testing.assert_series_equal(predicted, labels, check_names=False)

    def test_each_row_gets_a_prediction(self):
        frame = customers().assign(id=[f"{at:04}" for at in range(400)])
        run = train("trees", frame, label="left", epochs=5)
        new = frame.iloc[[5, 5, 3]].drop(columns="left").set_axis(["a", "a", "b"])
        new.iloc[1, :4] = None
        with self.assertWarnsRegex(trainyard.Notice, "branch"):
            predicted = run.predict(new.replace({"branch": {frame.branch[3]: "unseen"}}))
        self.assertEqual((list(predicted.index), list(predicted.id)), (["a", "a", "b"], ["0005", "0005", "0003"]))

    def test_edges_in_every_form_are_one_graph(self):
        edges = ring_edges()
        np.savetxt("edges.txt", edges, fmt="%d")
        names, vectors = embedding_of(Path("edges.txt"))
        self.assertEqual(names[0], "0")
        for data in (
            edges,
            edges.T,
            np.asfortranarray(edges.astype(">i2")),
            edges.astype(float),
            edges.tolist(),
            pd.DataFrame(edges),
            pd.DataFrame({"note": "007", "from": edges[:, 0], "to": edges[:, 1]}),
            pa.table({"source": edges[:, 0], "target": edges[:, 1]}),
        ):
            with self.subTest(type(data)):
                found = embedding_of(data)
                self.assertEqual(found.names.tolist(), names.astype(int).tolist())
                np.testing.assert_array_equal(found.vectors, vectors)

    def test_names_of_nodes(self):
        edges = ring_edges()
        self.assertEqual(sorted(embedding_of(edges + 2**60).names), list(range(2**60, 2**60 + 120)))
        self.assertEqual(set(embedding_of(edges.astype(str)).names), set(map(str, range(120))))
        self.assertIn("007", embedding_of(np.char.zfill(edges.astype(str), 3)).names)
        matrix = scipy.sparse.coo_array((np.ones(len(edges)), tuple(edges.T)), shape=(121, 121))
        self.assertEqual(list(embedding_of(matrix).names), list(range(121)))

    def test_users_and_items_have_types_of_their_own(self):
        listed = train("recommender", ratings().astype({"movieId": str}), preset="quick", dim=8).recommend(4, count=1)
        self.assertEqual((listed.user[0], type(listed["item"][0])), (4, str))

    def test_a_sparse_table_is_its_dense_one(self):
        X, y = blobs()
        X[np.abs(X) < 2] = 0
        sparse, dense = (train("trees", (data, y), epochs=5) for data in (scipy.sparse.csc_matrix(X), X))
        for form in (scipy.sparse.csr_array, scipy.sparse.dok_array):
            pd.testing.assert_frame_equal(sparse.predict(form(X)), dense.predict(X))
        self.assertEqual(train("trees", (scipy.sparse.dok_matrix(X), y), epochs=5).metrics, sparse.metrics)

    def test_an_array_must_be_as_wide_as_in_training(self):
        X, y = blobs()
        with self.assertRaisesRegex(trainyard.InputError, "has 9 columns.* 8"):
            train("trees", (X, y), epochs=1).predict(np.c_[y, X])

    def test_keys_take_data(self):
        X, y = blobs()
        run = train("trees", (X, y), weight=(y != 2) * 1.0, validation=blobs(60, seed=1), epochs=10)
        self.assertEqual(cli("runs", "show", run.name)["scored_on"]["rows"], 60)
        self.assertEqual(set(run.predict(X).prediction), {0, 1})
        titles = {item: f"Film {item}" for item in range(100, 160)}
        listed = train("recommender", ratings(), preset="quick", dim=8, titles=titles).recommend(0)
        self.assertEqual(list(listed.title), [titles[item] for item in listed["item"]])

    def test_a_series_of_labels_keeps_its_name_and_is_no_feature(self):
        frame = customers()
        for data in (frame, frame.drop(columns="left")):
            run = train("trees", data, label=frame.left, validation=(frame.drop(columns="left"), frame.left), epochs=20)
            self.assertNotIn("left", run.importances().index)
            self.assertGreater(run.evaluate(frame)["accuracy"], 0.9)
        with self.assertRaisesRegex(trainyard.InputError, '"age" already'):
            train("trees", frame, label=np.log(frame.age))

    def test_an_index_names_nodes_and_vectors(self):
        X, y = blobs(120, classes=4)
        frame = pd.DataFrame(X[np.argsort(y)], [f"n{at}" for at in range(120)]).add_prefix("x")
        self.assertEqual(list(train("umap", frame, epochs=5).embedding().names), list(frame.index))
        nodes = frame.assign(topic=np.sort(y))[::-1]
        run = train("graphsage", np.char.add("n", ring_edges().astype(str)), nodes=nodes, label="topic")
        self.assertGreater((run.predict(nodes).prediction == nodes.topic).mean(), 0.9)

    def test_pictures_by_their_paths(self):
        paths, labels = write_pictures(Path("photos"))
        run = train("lenet", pd.DataFrame({"path": paths, "label": labels}), epochs=8)
        self.assertGreater((run.predict([Path(path) for path in paths]).prediction == labels).mean(), 0.9)

    def test_equal_data_is_kept_once_and_until_unused(self):
        runs = [train("trees", customers(seed=seed), label="left", epochs=2, workspace="kept") for seed in (1, 1, 2)]
        self.assertEqual(len(list(Path("kept").rglob("frame.parquet"))), 2)
        unused = trainyard.runs(workspace="kept").dataset[runs[2].name]
        runs[2].remove()
        cli("--workspace", "kept", "data", "remove", unused)
        # What is under an hour old may be about to be imported.
        for path in Path("kept/uploads").rglob("*"):
            os.utime(path, (0, 0))
        cli("--workspace", "kept", "disk", "--clean")
        self.assertEqual(len(list(Path("kept").rglob("frame.parquet"))), 1)
        self.assertEqual(runs[0].resume(epochs=4, progress=False).predict(customers()).prediction.dtype, bool)

    def test_bad_data_is_refused(self):
        X, y = blobs(30)
        frame = pd.DataFrame(X).add_prefix("x")
        for model, data, keys, complaint in (
            ("trees", (X, y[:-1]), {}, "30 rows.* 29"),
            ("trees", (X, y), {"label": y + 1}, "twice"),
            ("trees", frame, {"label": pd.Series(y)[::-1]}, "another order"),
            ("trees", frame.assign(mixed=[1, "a"] * 15), {"label": y}, '"mixed"'),
            ("trees", frame.assign(x3=np.where(np.arange(30) == 4, np.inf, 0)), {"label": y}, "Row 5 of the frame"),
            ("mlp", (X, X[:, :2]), {}, "several values"),
            ("trees", frame[:0], {}, "empty"),
            ("trees", np.zeros((4, 2, 2)), {}, "two axes"),
            ("trees", object(), {}, "no data"),
            ("trees", "absent.csv", {}, "no such file"),
            ("deepwalk", [("a", "b"), ("c",)], {}, "differ in length"),
            ("deepwalk", np.array([[0, 1.5], [1, 2]]), {}, "1.5"),
            ("recommender", np.ones((9, 9)), {}, "SciPy"),
        ):
            with self.subTest(complaint), self.assertRaisesRegex(trainyard.InputError, complaint):
                train(model, data, **keys)
