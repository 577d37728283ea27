"""Trainyard's preset nets, in PyTorch."""

import torchvision
from torch import nn


class Residual(nn.Sequential):
    def forward(self, x):
        return x + super().forward(x)


class Eighth(nn.Module):
    def forward(self, x):
        return x * 0.125


def unit(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))


def build(model: str) -> nn.Module:
    pool = nn.MaxPool2d(2)
    if model == "lenet":
        dense = (nn.Flatten(), nn.Linear(800, 500), nn.ReLU(True), nn.Linear(500, 10))
        return nn.Sequential(nn.Conv2d(1, 20, 5), pool, nn.Conv2d(20, 50, 5), pool, *dense)
    if model == "resnet9":
        early = (unit(3, 64), unit(64, 128), pool, Residual(unit(128, 128), unit(128, 128)))
        late = (unit(128, 256), pool, unit(256, 512), pool, Residual(unit(512, 512), unit(512, 512)))
        return nn.Sequential(*early, *late, nn.MaxPool2d(4), nn.Flatten(), nn.Linear(512, 10), Eighth())
    return getattr(torchvision.models, model)()
