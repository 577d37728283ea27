#!/usr/bin/env python3
"""umap-learn as a peer for side_by_side.py: umap_peer.py FOLDER EXPORT.npy"""

import json
import sys
from pathlib import Path

import numpy as np
from maps import umap_learn

if __name__ == "__main__":
    places, seconds = umap_learn(Path(sys.argv[1]))
    np.save(sys.argv[2], places)
    print(json.dumps({"train_seconds": seconds}))
