"""A run of a workspace, and what can be asked of its model."""

from __future__ import annotations

import contextlib
import html
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trainyard._arguments import Arguments, Named, spelled
from trainyard._connection import Connection, Place, connect
from trainyard._display import Display, Warner
from trainyard._kinds import is_frame, is_path, is_sparse
from trainyard._messages import Enum, Message, decoded, english, enum_name, metrics_of, settings_of
from trainyard._origins import Origins
from trainyard._outputs import Embedding, named_as_rows, read_frame, read_vectors
from trainyard._training import train_to_end
from trainyard.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

    from trainyard.keys import Data, Devices


class Run(Named):
    """It lives in its workspace, where the window shows it. Each property is read from there when it is asked for.

    The methods that take data also take its import options as keys, and use the newest snapshot.
    """

    def __init__(self, name: str, place: Place) -> None:
        """Use `trainyard.train()` or `trainyard.open_run()`."""
        self.name = name
        #: What there was to know about the data and the result, when this object trained the run.
        self.notices: list[str] = []
        self._place = place
        #: Set for a model that came as one snapshot, which may be from before the end that was planned.
        self._only_step: int | None = None

    def __repr__(self) -> str:
        return f"<trainyard.Run {self.name!r}{f' on {self._place.host}' if self._place.host else ''}>"

    def _repr_html_(self) -> str:
        run = self._details().run
        rows = {"status": f"{enum_name(run, 'status').lower()} at step {run.step:,} of {run.total_steps:,}"}
        rows.update({key: f"{value:.4g}" for key, value in metrics_of(run.metrics).items()})
        cells = "".join(f"<tr><th>{html.escape(key)}</th><td>{value}</td></tr>" for key, value in rows.items())
        return f"<b>{html.escape(self.name)}</b><p>{html.escape(english(run.verdict))}</p><table>{cells}</table>"

    @property
    def model(self) -> str:
        return decoded(self._details().run.model)

    @property
    def status(self) -> str:
        """One of created, running, paused, stopped, interrupted, failed and finished."""
        return enum_name(self._details().run, "status").lower()

    @property
    def step(self) -> int:
        return int(self._details().run.step)

    @property
    def devices(self) -> list[str]:
        """The names of those that it trained on."""
        return [decoded(name) for name in self._details().run.device_names]

    @property
    def metrics(self) -> dict[str, float]:
        return metrics_of(self._details().run.metrics)

    @property
    def baseline(self) -> dict[str, float]:
        """What a model that has learned nothing scores on the same rows."""
        return metrics_of(self._details().run.baseline.metrics)

    @property
    def verdict(self) -> str:
        """A sentence on how good the model is. It is empty if the run has not been scored."""
        return english(self._details().run.verdict)

    @property
    def settings(self) -> dict[str, Any]:
        """With each automatic one as it was resolved."""
        spec = self._details().spec
        return settings_of(spec, connect(self._place).model(spec.model))

    def curve(self) -> pd.DataFrame:
        """Returns the seconds, the loss and each validation metric, by step. A long curve is thinned."""
        import pandas as pd

        connection = connect(self._place)
        view = connection.ask("runs.watch", run={"name": self.name}, parts=Enum("CURVES")).view
        try:
            while (update := connection.ask("stream.next", view=view).update).curves_follow:
                pass
        finally:
            connection.link.send(release=view)
        curves = update.curves
        seconds: dict[int, float] = {}
        columns = {"seconds": seconds}
        for name, series in [("loss", curves.loss), *((decoded(one.name), one) for one in curves.validation)]:
            seconds.update(zip(map(int, series.steps), series.seconds, strict=True))
            columns[name] = dict(zip(map(int, series.steps), series.values, strict=True))
        return pd.DataFrame(columns).sort_index().rename_axis("step")

    def importances(self) -> pd.DataFrame:
        """Returns each feature's `importance` and `mean_shap`, the most important first. Only trees have them."""
        import pandas as pd

        features = self._details().explanation.features
        if not features:
            raise InputError(f'The run "{self.name}" has no importances. A finished run of trees has.')
        rows = {decoded(feature.name): (feature.importance, feature.mean_shap) for feature in features}
        return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="feature"), ["importance", "mean_shap"])

    def resume(self, *, devices: Devices | None = None, progress: bool = True, **changes: object) -> Run:
        """Trains on from the newest snapshot. A finished run needs more `epochs` for that."""
        request: dict[str, object] = {
            "run": self.name,
            "changes": [f"{key}={spelled(value)}" for key, value in changes.items() if value is not None],
            "devices": None if devices is None else spelled(devices),
        }
        with Display(progress) as display:
            self.notices, self._only_step = display.notices, None
            train_to_end(connect(self._place), self, request, display, is_new=False)
        return self

    def stop(self) -> None:
        """Makes whoever trains it take a snapshot and end."""
        connect(self._place).ask("training.send", run={"name": self.name}, command=Enum("STOP"), wait=True)

    def remove(self) -> None:
        """Deletes it, with its snapshots."""
        connect(self._place).ask("runs.remove", name=self.name)

    def export(self, to: str | os.PathLike[str], *, layer: str | None = None) -> list[Path]:
        """Writes the model or its vectors, and returns the files. The extension picks the format; "/" is a folder."""
        with Warner() as display:
            output = {"path": os.fspath(to), "layer": layer}
            reply = connect(self._place).ask("models.export_to", display, run=self._reference(), output=output)
        return [Path(decoded(file)) for file in reply.files]

    def embedding(self, *, relations: bool = False, layer: str | None = None) -> Embedding:
        """Returns the names and the vectors: of nodes, entities, users and items, samples, or the places on a map."""
        model = self.model
        if model == "trees":
            raise InputError(f'The run "{self.name}" is of trees, which have no vectors. Use predict() or export().')
        with self._use() as use:
            files = self.export(use.arguments.new_folder() / "vectors.npz", layer=layer)
            if relations and len(files) < 2:
                raise InputError(f'The run "{self.name}" has no relations. A run on triples has.')
            names, vectors = read_vectors(
                files[1 if relations else 0], use.origins.names.get("relation" if relations else "name")
            )
        # The engine has nodes in the order in which they appear, and people pair row i with node i.
        if model in ("deepwalk", "line", "node2vec") and names.dtype.kind in "iu":
            order = names.argsort()
            names, vectors = names[order], vectors[order]
        return Embedding(names, vectors)

    def embed(self, data: Data, *, devices: Devices | None = None, **keys: object) -> Embedding:
        """Returns vectors for new texts or pictures."""
        with self._use() as use:
            file = use.arguments.new_folder() / "vectors.npz"
            use.ask("models.embed", data, keys, output={"path": str(file)}, devices=_spelled(devices))
            return named_as_rows(read_vectors(file), use.arguments.written)

    def predict(self, data: Data, *, shap: bool = False, **keys: object) -> pd.DataFrame:
        """Returns a row for each of the data's, with its index. Most models have the column `prediction`."""
        with self._use() as use:
            file = use.arguments.new_folder() / "predictions.parquet"
            use.ask("models.predict", data, keys, output={"path": str(file), "with_shap": shap})
            written = use.arguments.written
            types = {**use.origins.names, **(written.types if written else {}), "prediction": use.origins.label}
            frame = read_frame(file, types)
        if written and written.index is not None and len(written.index) == len(frame):
            numbers = "name" if written.file.suffix == ".npz" else "row"
            frame = frame.drop(columns=numbers, errors="ignore").set_axis(written.index)
        return frame

    def evaluate(self, data: Data | None = None, **keys: object) -> dict[str, float]:
        """Returns the metrics on labelled data, or else on what the run held out."""
        with self._use() as use:
            found = use.ask("models.evaluate", data, keys)
            if decoded(found.run.scored_on.split) == "training":
                use.display.notice("This is the data that the run was trained on, so the scores flatter it.")
            return metrics_of(found.metrics)

    def neighbors(self, names: object = None, *, count: int | None = None, among: str | None = None) -> pd.DataFrame:
        """Returns `name, rank, neighbor, score` for one name, for several, or for all."""
        return self._list("NEIGHBORS", names=_names(names), count=count, among=among)

    def clusters(self, count: int | None = None) -> pd.DataFrame:
        """Returns `name, cluster`."""
        return self._list("CLUSTERS", count=count)

    def links(self, names: object = None, *, count: int | None = None) -> pd.DataFrame:
        """Returns `source, target, score`: the likeliest edges that the graph lacks, or that these nodes do."""
        return self._list("LINKS", names=_names(names), count=count)

    def labels(self, known: Data | None = None) -> pd.DataFrame:
        """Returns `name, prediction, confidence` for each node. An embedding goes by the known labels."""
        return self._list("LABELS", known, "labels")

    def complete(self, queries: Data, *, count: int | None = None) -> pd.DataFrame:
        """Returns `head, relation, tail, rank, answer, score` for triples whose open end is "?"."""
        if isinstance(queries, list):
            queries = [[spelled(part) for part in query] for query in queries]
        return self._list("COMPLETIONS", queries, count=count)

    def recommend(self, users: object = None, *, count: int | None = None) -> pd.DataFrame:
        """Returns `user, rank, item, score` for one user, several or all, or for rows of users and their new items."""
        is_table = isinstance(users, os.PathLike) or is_frame(users) or is_sparse(users)
        if is_table or len(getattr(users, "shape", ())) == 2:
            return self._list("RECOMMENDATIONS", users, count=count)
        return self._list("RECOMMENDATIONS", names=_names(users), count=count)

    def check(self) -> pd.DataFrame:
        """Returns `sample, finding, detail, score`: duplicates, leaks and likely wrong labels in the run's data."""
        with self._use() as use:
            file = use.arguments.new_folder() / "findings.parquet"
            found = use.connection.ask("checks.check", use.display, run={"name": self.name}, output={"path": str(file)})
            for table in (found.wrong_labels, found.leaks, found.duplicates, found.list):
                use.connection.link.send(release=table.view)
            for notice in found.notices:
                use.display.notice(english(notice))
            return read_frame(file, {})

    def _list(self, which: str, data: object = None, kind_of_data: str = "", **fields: object) -> pd.DataFrame:
        with self._use() as use:
            file = use.arguments.new_folder() / "list.parquet"
            use.ask("lists.write", data, {}, kind_of_data, kind=Enum(which), output={"path": str(file)}, **fields)
            written = list(use.arguments.written.types.values()) if use.arguments.written else []
            label = written[1] if kind_of_data == "labels" and len(written) == 2 else use.origins.label
            return read_frame(file, {**use.origins.names, "prediction": label, "label": label})

    def _reference(self) -> dict[str, object]:
        return {"name": self.name, "step": self._only_step}

    def _details(self) -> Message:
        return connect(self._place).ask("runs.show", name=self.name)

    @contextlib.contextmanager
    def _use(self) -> Iterator[Use]:
        connection = connect(self._place)
        with Warner() as display, Arguments(connection, display) as arguments:
            yield Use(self._reference(), connection, display, arguments)


class Use:
    """One request of a run's model."""

    def __init__(self, run: dict[str, object], connection: Connection, display: Display, arguments: Arguments) -> None:
        self._run = run
        self.connection = connection
        self.display = display
        self.arguments = arguments
        self.origins = Origins(connection, connection.ask("runs.show", name=run["name"]).spec)

    def ask(self, method: str, data: object, keys: dict[str, object], kind: str = "", /, **fields: object) -> Message:
        kind = kind or self.origins.kind_of_new_data(data, keys)
        # The window shows an evaluation later, with its samples.
        keep = method == "models.evaluate"
        source, assignments = self.arguments.for_use(data, kind, keys, self.origins.label_name, keep)
        self.origins.check_width(self.arguments.written)
        fields.update(run=self._run, data=source, assignments=assignments)
        return self.connection.ask(method, self.display, **fields)


def _spelled(value: object) -> str | None:
    return None if value is None else spelled(value)


def _names(names: object) -> list[str]:
    if names is None:
        return []
    if is_path(names) or not isinstance(names, Iterable):
        return [spelled(names)]
    if not (listed := [spelled(name) for name in names]):
        raise InputError("The list of names is empty. Give some, or None for all.")
    return listed
