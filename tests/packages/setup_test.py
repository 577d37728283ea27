"""Runs packaging/setup.sh on made-up machines. pip is the real one, with a folder of tiny wheels for its index."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
WHEELS = ("nvidia-cudnn-frontend", "nvidia-nvml-dev", "xgboost", "xgboost-cpu")
EVERY_GPU = "75-real;80-real;90"

# It is CUDA 12.0, which takes only the compiler that TAKES names.
NVCC = """case $1 in
  --version) echo "Cuda compilation tools, release 12.0, V12.0.76" ;;
  --list-gpu-code) printf 'sm_%s\\n' 70 75 80 86 89 90 ;;
  *) [[ ${2##*/} == "$TAKES" ]] || { echo "host_config.h:132:2: error: unsupported GNU version!" && exit 1; } ;;
esac"""


class SetupTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("packaging", "index", "build/venv/bin"):
            (self.root / folder).mkdir(parents=True)
        shutil.copy(PACKAGING / "setup.sh", self.root / "packaging")
        (self.root / "packaging/wheels.txt").write_text("".join(map(self.publish, WHEELS)))
        for name in ("packaging/test-requirements.txt", "build/venv/requirements.txt"):
            (self.root / name).touch()
        self.program("build/venv/bin/pip", "")
        self.program("build/venv/bin/python", f'exec "{sys.executable}" "$@"')
        # Every word of the script counts as an installed package.
        self.program("bin/dpkg-query", "echo installed $(tr -c 'a-z0-9.+-' ' ' <packaging/setup.sh)")
        self.program("bin/cmake", "mkdir -p build/release")
        self.program("bin/nvidia-smi", '[[ $GPUS ]] && printf "%s\\n" $GPUS')
        self.program("bin/nvcc", NVCC)
        self.program("bin/g++-12", "")
        (self.root / "include").mkdir()
        (self.root / "include/nvml.h").touch()

    def program(self, name, script):
        file = self.root / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"#!/bin/bash\n{script}\n")
        file.chmod(0o755)

    def publish(self, name, contents="sound"):
        """Puts a wheel into the index, and returns the lines that pin it."""
        stem = name.replace("-", "_") + "-1.0"
        file = self.root / "index" / f"{stem}-py3-none-any.whl"
        with zipfile.ZipFile(file, "w") as wheel:
            wheel.writestr("contents", f"{name} {contents}")
            wheel.writestr(f"{stem}.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
            wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{stem}.dist-info/RECORD", "")
        return f"{name}==1.0 \\\n  --hash=sha256:{hashlib.sha256(file.read_bytes()).hexdigest()}\n"

    def set_up(self, *arguments, **machine):
        """Returns what the script says."""
        environment = {
            "PATH": f"{self.root / 'bin'}:{os.environ['PATH']}",
            "HOME": str(self.root),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(self.root / "index"),
            "CUDACXX": "nvcc",
            "TAKES": "g++",
            "GPUS": "",
        }
        command = [self.root / "packaging/setup.sh", *arguments]
        done = subprocess.run(command, env=environment | machine, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stderr

    def option(self, name):
        words = (self.root / "build/release/setup-options").read_text().split()
        return dict(word.split("=") for word in words if word.startswith("-D")).get(f"-D{name}")

    def xgboost(self):
        return (self.root / "build/deps/xgboost/contents").read_text()

    def test_a_login_node_builds_for_every_gpu(self):
        self.set_up("--tests")
        self.assertEqual((self.option("CMAKE_CUDA_ARCHITECTURES"), self.xgboost()), ("90-real", "xgboost-cpu sound"))
        self.assertIn("No GPU is in sight", self.set_up())
        self.assertEqual((self.option("CMAKE_CUDA_ARCHITECTURES"), self.xgboost()), (EVERY_GPU, "xgboost sound"))
        # Neither the tests nor a node with one kind of GPU narrow it again.
        self.assertEqual(self.set_up("--tests") + self.set_up(GPUS="8.6"), "")
        self.set_up(CUDAARCHS="80")
        self.assertEqual(self.option("CMAKE_CUDA_ARCHITECTURES"), "80")

    def test_the_gpus_that_are_present_are_built_for(self):
        self.set_up(GPUS="6.1 8.6 8.6 12.0")
        self.assertEqual(self.option("CMAKE_CUDA_ARCHITECTURES"), "86-real;90-virtual")

    def test_xgboost_stays_until_its_replacement_has_arrived_with_its_hash(self):
        self.set_up(CUDACXX="none")
        self.assertEqual((self.option("TRAINYARD_CUDA"), self.xgboost()), ("OFF", "xgboost-cpu sound"))
        self.assertIn("so the one in build/deps/xgboost stays", self.set_up(PIP_FIND_LINKS=""))
        self.publish("xgboost", "altered")
        self.assertIn("DO NOT MATCH THE HASHES", self.set_up())
        self.assertEqual(self.xgboost(), "xgboost-cpu sound")

    def test_a_toolkit_gets_a_compiler_that_it_takes_or_is_left_out(self):
        said = self.set_up(TAKES="g++-11")
        self.assertIn("of CUDA 12.0, cannot compile here: host_config.h:132:2: error: unsupported GNU version", said)
        self.assertEqual(self.option("TRAINYARD_CUDA"), "OFF")
        self.set_up("--tests", TAKES="g++-12")
        self.assertEqual(self.option("CMAKE_CUDA_HOST_COMPILER"), str(self.root / "bin/g++-12"))

    def test_every_wheel_of_the_project_has_a_hash(self):
        for name in ("wheels.txt", "test-requirements.txt", "package-requirements.txt"):
            lines = (PACKAGING / name).read_text().replace("\\\n", "").splitlines()
            unpinned = [line for line in lines if not line.startswith("#") and "--hash=sha256:" not in line]
            self.assertEqual(unpinned, [], "Run packaging/pin-wheels.sh")


if __name__ == "__main__":
    unittest.main()
