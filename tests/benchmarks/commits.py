"""An earlier commit's server, exported to the user's cache with its own locked dependencies."""

import fcntl
import os
import subprocess
import sys
from pathlib import Path
from zlib import crc32

from platformdirs import user_cache_path

from tests.benchmarks.targets import HERE, Sweeproom


class CannotRun(Exception):
    pass


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=HERE.parents[1], capture_output=True, check=True)


def server_at(revision):
    try:
        found = git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    except subprocess.CalledProcessError:
        raise CannotRun(f"no such commit: {revision}") from None
    commit = found.stdout.decode().strip()
    build = crc32(sys.version.encode())  # two builds of one version can differ much in speed
    folder = user_cache_path("sweeproom-bench") / f"{commit}-{build:08x}"
    try:
        _install(commit, folder)
    except (subprocess.CalledProcessError, OSError) as error:
        raise CannotRun(f"could not install {revision} in {folder}: {error}") from None
    return type(
        "Earlier", (Sweeproom,), {"name": commit[:7], "python": folder / ".venv/bin/python"}
    )


def _install(commit, folder):
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # all checkouts share the cache
        if not (exported := folder / ".exported").exists():
            subprocess.run(
                ["tar", "x"], input=git("archive", commit).stdout, cwd=folder, check=True
            )
            exported.touch()
        # The same Python as ours, so that only the commit differs; and our uv, to save a fetch.
        path = f"{os.environ['PATH']}:{Path(sys.executable).parent}"
        env = {**os.environ, "PYTHON": sys.executable, "PATH": path}
        subprocess.run([folder / "scripts/setup"], env=env, check=True)
