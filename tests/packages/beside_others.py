"""Uses the wheel in one process with PyTorch, pyarrow and XGBoost, which are imported and at work first."""

import json
import tempfile

# isort: off
import torch
import pyarrow
import xgboost
import trainyard

# isort: on
import numpy as np

torch.manual_seed(0)
X = torch.randn(2000, 6)
y = (X @ torch.randn(6) > 0).long()
theirs = xgboost.train({"objective": "binary:logistic"}, xgboost.DMatrix(X.numpy(), y.numpy()), 20)
table = pyarrow.table({f"f{at}": X[:, at].numpy() for at in range(6)})

with tempfile.TemporaryDirectory() as folder:
    keys = {"workspace": folder, "progress": False}
    trees = trainyard.train("trees", table, label=y, **keys)
    ours = trees.predict(X)
    exported = xgboost.Booster(model_file=trees.export(f"{folder}/trees.json")[0])
    assert json.loads(exported.attr("classes")) == ["0", "1"]
    np.testing.assert_allclose(exported.inplace_predict(X.numpy()), ours.probability_1, atol=1e-5)
    assert ((theirs.inplace_predict(X.numpy()) > 0.5) == ours.prediction).mean() > 0.95
    assert trainyard.train("mlp", (X, y), **keys).metrics["accuracy"] > 0.9
    ring = torch.stack([torch.arange(200), (torch.arange(200) + 1) % 200])
    vectors = torch.from_numpy(trainyard.train("deepwalk", ring, dim=16, **keys).embedding().vectors)
    assert torch.cosine_similarity(vectors, vectors.roll(1, 0)).mean() > 0.5
    trainyard.close()
print("PASS   : it works beside", *(f"{one.__name__} {one.__version__}" for one in (torch, pyarrow, xgboost)))
