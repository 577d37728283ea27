#!/usr/bin/env python3
"""Holds Trainyard's ResNets against PyTorch's.

losses: from the same weights and batches, 100 steps of ResNet-50 on GPU 0, in the setting that networks.py times.
logits FILE: timm's pretrained ResNet-18, from its model.safetensors, in fp32.
"""

import argparse
import copy
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import torch
from networks import PLAIN

MEAN = torch.tensor([123.675, 116.28, 103.53]).view(1, 3, 1, 1)
DEVIATION = torch.tensor([58.395, 57.12, 57.375]).view(1, 3, 1, 1)


def trainyard(folder: Path, *arguments: str) -> dict:
    command = ["trainyard-cli", "--json", "--workspace", str(folder / "workspace"), *arguments]
    return json.loads(subprocess.check_output(command))


def write_pictures(folder: Path, rows: int, classes: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Blocks of colour that follow the class, under noise. The last label makes the head 1000 wide."""
    random = np.random.default_rng(0)
    labels = random.integers(classes, size=rows)
    patterns = random.integers(40, 216, size=(classes, 7, 7, 3), dtype=np.uint8).repeat(32, 1).repeat(32, 2)
    pixels = patterns[labels] - 40 + random.integers(80, size=(rows, 224, 224, 3), dtype=np.uint8)
    labels[-1] = 999
    np.savez(folder / "pictures.npz", x=pixels, y=labels)
    return torch.from_numpy(pixels).permute(0, 3, 1, 2), torch.from_numpy(labels)


def compare_losses(folder: Path, residual_scale: float) -> bool:
    import torchvision
    from safetensors.torch import save_file

    steps, batch, rate = 100, 256, 0.002
    pixels, labels = write_pictures(folder, 8 * batch, 50)
    torch.manual_seed(0)
    net = torchvision.models.resnet50()
    for name, values in net.named_parameters():
        if name.endswith("bn3.weight"):
            torch.nn.init.constant_(values, residual_scale)
    save_file(net.state_dict(), folder / "start.safetensors")
    settings = (
        *PLAIN,
        *(f"steps={steps}", f"batch_size={batch}", f"learning_rate={rate}", "lr_policy=fixed", "warmup_steps=0"),
        *("momentum=0.9", "weight_decay=0", "shuffle=false", f"weights={folder / 'start.safetensors'}"),
        *("snapshot_every_steps=10", "keep_snapshots=10"),
    )
    train = ("train", "resnet50", str(folder / "pictures.npz"), "--devices", "0", "--name", "run")
    trainyard(folder, *train, *(f"--set={setting}" for setting in settings))
    # A step of this net fills a call of the trainer, so a snapshot's loss is that of its last step.
    ours = {
        shot["step"]: shot["metrics"]["loss"] for shot in trainyard(folder, "snapshots", "list", "run")["snapshots"]
    }

    pictures = ((pixels.cuda() - MEAN.cuda()) / DEVIATION.cuda()).contiguous(memory_format=torch.channels_last)

    def pytorch_losses(half: bool) -> list[float]:
        twin = copy.deepcopy(net).cuda().to(memory_format=torch.channels_last)
        solver = torch.optim.SGD(twin.parameters(), rate, momentum=0.9)
        losses = []
        for step in range(steps):
            rows = slice(step % 8 * batch, (step % 8 + 1) * batch)
            solver.zero_grad()
            with torch.autocast("cuda", torch.bfloat16, enabled=half):
                loss = torch.nn.functional.cross_entropy(twin(pictures[rows]), labels[rows].cuda())
            loss.backward()
            solver.step()
            losses.append(loss.item())
        return losses

    # PyTorch in another precision shows how far rounding alone parts two runs.
    theirs, control = pytorch_losses(True), pytorch_losses(False)
    for step, loss in ours.items():
        print(f"step {step} | Trainyard {loss:.4f} | PyTorch {theirs[step - 1]:.4f} | in TF32 {control[step - 1]:.4f}")
    apart = max(abs(loss - theirs[step - 1]) for step, loss in ours.items())
    rounding = max(abs(control[step - 1] - theirs[step - 1]) for step in ours)
    print(f"largest difference from PyTorch: Trainyard {apart:.4f}, PyTorch in TF32 {rounding:.4f}")
    return len(ours) == 10 and apart < max(0.05, 2 * rounding)


def compare_logits(folder: Path, weights: Path) -> bool:
    import timm

    pixels, _ = write_pictures(folder, 4, 4)
    settings = (*PLAIN, "steps=1", "batch_size=1", "freeze=*", "precision=fp32", f"weights={weights}")
    train = ("train", "resnet18", str(folder / "pictures.npz"))
    trainyard(folder, *train, *(f"--set={s}" for s in settings), "--export", str(folder / "ours.npy"), "--layer", "fc")
    net = timm.create_model("resnet18", checkpoint_path=str(weights)).eval()
    theirs = net((pixels - MEAN) / DEVIATION).detach().numpy()
    difference = np.abs(np.load(folder / "ours.npy") - theirs).max()
    print(f"largest difference {difference:.2e}, among logits of up to {np.abs(theirs).max():.1f}")
    return bool(difference < 1e-3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["losses", "logits"])
    parser.add_argument("weights", type=Path, nargs="?")
    parser.add_argument("--residual-scale", type=float, default=0.1, help="of each block's last norm at first")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.check == "losses":
            sys.exit(not compare_losses(Path(folder), arguments.residual_scale))
        sys.exit(not compare_logits(Path(folder), arguments.weights))


if __name__ == "__main__":
    main()
