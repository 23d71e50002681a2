"""Installations of the project, each made once, outside the checkout."""

import atexit
import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OUTSIDE = Path(tempfile.mkdtemp(prefix="gavotte-"))
atexit.register(shutil.rmtree, OUTSIDE)

# These builds test packaging, so they need no optimising.
QUICKLY = ["-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0", "-GNinja"]


def run(*command, cwd=OUTSIDE, **environment):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env={**os.environ, "PYTHONPATH": "", **environment},
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, f"{command} gave {done.returncode}:\n{done.stdout}"
    return done.stdout


def build(source, *options, targets=("all",)):
    folder = Path(tempfile.mkdtemp(dir=OUTSIDE))
    run("cmake", "-S", source, "-B", folder, *QUICKLY, *options)
    run("cmake", "--build", folder, "--target", *targets)
    return folder


def as_a_reader(lines, **environment):
    """Runs lines of the manual in the copy of the tree, with a home of their own."""
    return run("bash", "-ec", lines, cwd=repository(), HOME=str(OUTSIDE / "home"), **environment)


@functools.cache
def prefix():
    """Made by the very lines of the manual, and then moved, which shows up any absolute path.

    Every other build is a unity build, in which a file can do without an include that it needs.
    """
    manual = (ROOT / "docs/install.md").read_text()
    as_a_reader(re.search(r"^```sh\n(cmake -B .*?)^```", manual, re.DOTALL | re.MULTILINE)[1])
    return (OUTSIDE / "home/.local").rename(OUTSIDE / "prefix")


def build_folder():
    """The one that those lines leave."""
    prefix()
    return repository() / "build"


@functools.cache
def repository():
    """The working tree, as a git repository of its own."""
    copy = OUTSIDE / "repository"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", "--initial-branch=main", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "--message=Test", cwd=copy)
    return copy


def git_url():
    """pip keeps the wheel of a URL that names a commit, and so compiles only once."""
    return f"git+file://localhost{repository()}@{run('git', 'rev-parse', 'HEAD', cwd=repository()).strip()}"


def new_python(name, *options):
    run(sys.executable, "-m", "venv", *options, OUTSIDE / name)
    return OUTSIDE / name / "bin" / "python"


def pip(python, *arguments):
    """Offline, with Debian's build tools."""
    return run(python, "-m", "pip", *arguments, PIP_NO_INDEX="1", PIP_FIND_LINKS="/usr/share/python-wheels",
               PIP_CACHE_DIR=str(OUTSIDE / "cache"), CMAKE_ARGS=" ".join(QUICKLY))


@functools.cache
def python():
    """Sees Debian's NumPy and Dask, and has the package from a git URL."""
    program = new_python("from-git", "--system-site-packages")
    pip(program, "install", f"gavotte[dask] @ {git_url()}")
    return program
