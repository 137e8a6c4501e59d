"""The npm package, made and used as docs/javascript.md says."""

import json
import re
import shutil
import subprocess

import pytest

from sweeproom.version import __version__
from tests.support.boards import ROOT
from tests.support.node import needs_node_22

SAMPLES = re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/javascript.md").read_text(), re.S)
USER = """
import { SweeproomError, connect, createRoom, type Room } from "sweeproom";
import type { Seat } from "sweeproom/protocol";

const room: Room = await connect(await createRoom("http://x", { lives: 3 }), { name: "Ada" });
room.on("update", (update) => update.cells.length + room.round);
const you: Seat = await room.waitUntil(() => room.players.get(room.you.id));
const text: string = (await room.hint()).text + room.board[0];
await room.send("kick", { player: you.id }).catch((e) => e instanceof SweeproomError && e.code);
// @ts-expect-error
room.reveal("3", 0);
// @ts-expect-error
room.send("kick");
// @ts-expect-error
room.on("tick", () => {});
// @ts-expect-error
room.outbox;
// @ts-expect-error
connect("http://x/r/demo", { nmae: "Ada" });
"""


def test_the_package_has_the_servers_version_and_the_checkers_typescript():
    package = json.loads((ROOT / "client/package.json").read_text())
    tools = json.loads((ROOT / "tests/package.json").read_text())["devDependencies"]
    assert package["version"] == __version__
    assert f"typescript@{tools['typescript']} " in package["scripts"]["prepare"]


@pytest.mark.slow
@needs_node_22
def test_the_docs_samples_run_on_the_package_and_its_types_hold(sweeproom_server, tmp_path):
    clone, app = tmp_path / "clone", tmp_path / "app"
    shutil.copytree(ROOT / "client", clone / "client", ignore=shutil.ignore_patterns("dist"))
    (clone / "client/node_modules").symlink_to(ROOT / "tests/node_modules")  # to fetch nothing
    app.mkdir()
    (app / "package.json").write_text('{"type": "module"}')

    def run(*command):
        done = subprocess.run(command, cwd=app, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def samples(language):
        for code in (code for kind, code in SAMPLES if kind == language):
            code = code.replace("http://127.0.0.1:8000", sweeproom_server.url)
            yield code.replace("path/to/clone", str(clone))

    for code in samples("sh"):
        run("env", "npm_config_audit=false", "NO_PROXY=127.0.0.1", "sh", "-ec", code)
    for source in ("sweeproom", "./sweeproom.mjs"):
        printed = [
            run("node", "--input-type=module", "-e", code.replace('"sweeproom"', f'"{source}"'))
            for code in samples("js")
        ]
        assert printed == ["p1 2\n[ 'HH', 'HH', '22', '00' ] playing\n", "1\n"]

    (app / "user.ts").write_text(USER)
    flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    run(ROOT / "tests/node_modules/.bin/tsc", *flags, "user.ts")
