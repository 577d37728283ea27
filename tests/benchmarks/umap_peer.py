#!/usr/bin/env python3
"""umap-learn as a peer for side_by_side.py: umap_peer.py FOLDER EXPORT.npy"""

import sys
from pathlib import Path

import numpy as np
import umap
from maps import read_pixels

if __name__ == "__main__":
    np.save(sys.argv[2], umap.UMAP().fit_transform(read_pixels(Path(sys.argv[1]))))
    print("{}")
