"""Has CMake build the native module for pip. CMAKE_ARGS adds options for CMake."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.install import install

ROOT = Path(__file__).resolve().parent


def version() -> str:
    return str(re.findall(r"project\(gavotte VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0])


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        target = Path(self.get_ext_fullpath(ext.name))  # type: ignore[no-untyped-call]
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        with tempfile.TemporaryDirectory() as build:
            subprocess.run(["cmake", "-S", ROOT, "-B", build, "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_UNITY_BUILD=ON",
                            "-DCMAKE_UNITY_BUILD_BATCH_SIZE=16", "-DBUILD_TESTING=OFF", "-DGAVOTTE_BUILD_COMMAND=OFF",
                            "-DGAVOTTE_BUILD_C=OFF", "-DGAVOTTE_INSTALL=OFF", "-DGAVOTTE_BUILD_PYTHON=ON",
                            f"-DPython3_EXECUTABLE={sys.executable}", *shlex.split(os.environ.get("CMAKE_ARGS", ""))],
                           check=True)
            subprocess.run(["cmake", "--build", build, "--parallel", jobs], check=True)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(next(Path(build, "python", "gavotte").glob("_native.*so")), target)


class InstallOnAnyPython(install):
    """Debian's setuptools asks for these, though only Debian's Python defines them."""

    install_layout = None
    prefix_option = None


# pip's files go beside CMake's build folder, not into it.
setup(version=version(), ext_modules=[Extension("gavotte._native", sources=[])],
      cmdclass={"build_ext": BuildWithCMake, "install": InstallOnAnyPython},
      options={"build": {"build_base": "build-pip"}})
