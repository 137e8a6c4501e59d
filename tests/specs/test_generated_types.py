"""Stock generators make types of both specs, against which small clients compile."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.boards import ROOT

HERE = Path(__file__).parent
# The first has the project's own TypeScript. The second has the older one that a generator needs.
PROGRAMS = [HERE.parent / "node_modules/.bin", HERE / "node_modules/.bin"]
COMPILE = "tsc --noEmit --strict --target esnext --module preserve *.ts"


def test_clients_compile_against_the_types_that_the_docs_generate(sweeproom_server, tmp_path):
    if not (all(folder.exists() for folder in PROGRAMS) and shutil.which("curl")):
        pytest.skip("Install curl, Node.js and npm, so that scripts/test can fetch the generators.")
    (commands,) = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/any-language.md").read_text(), re.S)
    commands = commands.replace("127.0.0.1:8000", sweeproom_server.url).replace("npx ", "")
    for client in HERE.glob("*.ts"):
        shutil.copy(client, tmp_path)
    path = os.pathsep.join([*map(str, PROGRAMS), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-ec", commands + COMPILE],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "NO_PROXY": "127.0.0.1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    # A generator numbers a name that it meets twice.
    assert not re.findall(r"^export \w+ \w+\d\b", (tmp_path / "messages.ts").read_text(), re.M)
