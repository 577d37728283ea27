"""Checks six steps of each optimiser on a small residual net against PyTorch's recorded weights and loss."""

from pathlib import Path

import harness
import numpy as np
from file_formats import read_safetensors, write_safetensors

STEPS, BATCH, RATE, DECAY, DELTA = 6, 8, 0.01, 0.01, 1e-3
NET = """
layer { name: "data" type: "Input" top: "data" top: "label"
  input_param { shape { dim: [8, 3, 8, 8] } shape { dim: 8 } } }
layer { name: "conv1" type: "Convolution" bottom: "data" top: "a"
  convolution_param { num_output: 8 kernel_size: 3 pad: 1 bias_term: false } }
layer { name: "bn1" type: "BatchNorm" bottom: "a" top: "a" }
layer { name: "bn1.scale" type: "Scale" bottom: "a" top: "a" scale_param { bias_term: true } }
layer { name: "relu1" type: "ReLU" bottom: "a" top: "a" }
layer { name: "pool" type: "Pooling" bottom: "a" top: "b" pooling_param { kernel_size: 2 stride: 2 } }
layer { name: "conv2" type: "Convolution" bottom: "b" top: "c"
  convolution_param { num_output: 8 kernel_size: 3 pad: 1 } }
layer { name: "add" type: "Eltwise" bottom: "b" bottom: "c" top: "d" }
layer { name: "relu2" type: "ReLU" bottom: "d" top: "d" }
layer { name: "fc" type: "InnerProduct" bottom: "d" top: "logits" inner_product_param { num_output: 4 } }
layer { name: "loss" type: "SoftmaxWithLoss" bottom: "logits" bottom: "label" top: "loss" }
"""
SHAPES = {
    "conv1.weight": (8, 3, 3, 3),
    "bn1.weight": (8,),
    "bn1.bias": (8,),
    "conv2.weight": (8, 8, 3, 3),
    "conv2.bias": (8,),
    "fc.weight": (4, 128),
    "fc.bias": (4,),
}
# Trainyard's settings, then the class in torch.optim and its arguments.
CASES = {
    "sgd": ({"solver": "sgd", "momentum": 0.9}, "SGD", {"momentum": 0.9}),
    "nesterov": ({"solver": "nesterov", "momentum": 0.9}, "SGD", {"momentum": 0.9, "nesterov": True}),
    "adagrad": ({"solver": "adagrad", "momentum": 0}, "Adagrad", {"eps": DELTA}),
    "rmsprop": ({"solver": "rmsprop", "momentum": 0, "rms_decay": 0.9}, "RMSprop", {"alpha": 0.9, "eps": DELTA}),
    "adadelta": ({"solver": "adadelta", "momentum": 0.9}, "Adadelta", {"rho": 0.9, "eps": DELTA}),
    "adam": ({"solver": "adam", "momentum": 0.9}, "Adam", {}),
    "adamw": ({"solver": "adamw", "momentum": 0.9}, "AdamW", {}),
    "smoothed_and_clipped": ({"solver": "sgd", "momentum": 0, "label_smoothing": 0.2, "clip_gradients": 1}, "SGD", {}),
}
SAMPLES = harness.seeded("samples").standard_normal((2 * BATCH, 3, 8, 8)).astype(np.float32)
LABELS = np.arange(2 * BATCH) % 4
START = {name: harness.random_parameter(name, shape, name == "bn1.weight") for name, shape in SHAPES.items()}


def results_of(case, weights, last_loss):
    """The loss of the last step, and what the steps added to each parameter, in units of the learning rate."""
    changes = {f"{case} {name}": harness.summary((weights[name] - START[name]) / RATE, 8) for name in START}
    return {f"{case} loss": [last_loss], **changes}


def ours(trainyard, _):
    Path("net.prototxt").write_text(NET)
    np.savez("samples.npz", x=SAMPLES, y=LABELS)
    statistics = {"bn1.running_mean": np.zeros(8, np.float32), "bn1.running_var": np.ones(8, np.float32)}
    write_safetensors("start.safetensors", START | statistics)
    common = {"net_file": "net.prototxt", "weights": "start.safetensors", "steps": STEPS, "batch_size": BATCH}
    common |= {"learning_rate": RATE, "lr_policy": "fixed", "warmup_steps": 0, "weight_decay": DECAY, "delta": DELTA}
    # A snapshot after each step makes the run's last loss that of one step.
    common |= {"shuffle": "false", "normalize": "false", "holdout": 0, "snapshot_every_steps": 1}
    results = {}
    for case, (settings, _, _) in CASES.items():
        run = trainyard.train_net("caffe", "samples.npz", **common, **settings)
        weights = read_safetensors(trainyard.export(run, "end.safetensors"))
        results |= results_of(case, weights, trainyard("runs", "show", run)["metrics"]["loss"])
    return results


def theirs(_):
    import torch
    from torch.nn import functional

    def logits(weights, samples):
        values = functional.conv2d(samples, weights["conv1.weight"], padding=1)
        values = functional.batch_norm(values, None, None, weights["bn1.weight"], weights["bn1.bias"], training=True)
        values = functional.max_pool2d(values.relu(), 2)
        values = values + functional.conv2d(values, weights["conv2.weight"], weights["conv2.bias"], padding=1)
        return functional.linear(values.relu().flatten(1), weights["fc.weight"], weights["fc.bias"])

    results = {}
    for case, (settings, kind, arguments) in CASES.items():
        weights = {
            name: torch.tensor(values, dtype=torch.float64, requires_grad=True) for name, values in START.items()
        }
        optimiser = getattr(torch.optim, kind)(weights.values(), lr=RATE, weight_decay=DECAY, **arguments)
        for step in range(STEPS):
            rows = slice(step % 2 * BATCH, (step % 2 + 1) * BATCH)
            outputs = logits(weights, torch.tensor(SAMPLES[rows], dtype=torch.float64))
            smoothing = settings.get("label_smoothing", 0.0)
            loss = functional.cross_entropy(outputs, torch.tensor(LABELS[rows]), label_smoothing=smoothing)
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(weights.values(), settings.get("clip_gradients", np.inf))
            if kind.startswith("Adam"):
                # Trainyard, like Caffe, adds delta before the bias correction. PyTorch adds its eps after it.
                optimiser.param_groups[0]["eps"] = DELTA / (1 - 0.999 ** (step + 1)) ** 0.5
            optimiser.step()
        results |= results_of(case, {name: values.detach().numpy() for name, values in weights.items()}, loss.item())
    return f"PyTorch {torch.__version__}, NumPy {np.__version__}", results


if __name__ == "__main__":
    harness.main(ours, theirs)
