"""Generates JPEGs of the size of ImageNet's: about 500 x 375 pixels and 110 kB."""

import multiprocessing
from pathlib import Path

import numpy as np
from PIL import Image

CLASSES = 10


def write_photo(file: Path, seed: int) -> None:
    """Noise at several scales, which packs about as well as a photograph."""
    random = np.random.default_rng(seed)
    size = (500, 375) if seed % 4 else (375, 500)
    pixels = np.full((size[1], size[0], 3), 128.0, np.float32)
    for cell, contrast in ((64, 0.5), (12, 0.3), (3, 0.2), (1, 0.12)):
        noise = random.integers(256, size=(size[1] // cell, size[0] // cell, 3), dtype=np.uint8)
        pixels += contrast * (
            np.asarray(Image.fromarray(noise).resize(size, Image.Resampling.BILINEAR), np.float32) - 128
        )
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file, quality=95)


def write_folder(count: int, folder: Path) -> None:
    for label in range(CLASSES):
        (folder / f"class-{label}").mkdir(parents=True, exist_ok=True)
    with multiprocessing.Pool() as pool:
        pool.starmap(write_photo, [(folder / f"class-{at % CLASSES}/{at}.jpg", at) for at in range(count)])
