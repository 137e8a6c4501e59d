"""The docs and the code say the same."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import sweeproom
from sweeproom.options import Options
from tests.support.boards import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BOT = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[0]
SAMPLES = [
    pytest.param(language, code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, (language, code) in enumerate(
        re.findall(r"```(\w*)\n(.*?)```", page.read_text(), re.S)
    )
    if language and code != BOT  # one with none is a picture, and the bot runs in a contest
    if "sudo " not in code  # it would change this machine, so test_units.py has a scratch one
]


def test_every_option_is_listed_with_its_default():
    table = dict(re.findall(r"\| `--([\w-]+)` \|([^|]*)", (ROOT / "docs/hosting.md").read_text()))
    for option in msgspec.structs.fields(Options):
        listed = table[option.name.replace("_", "-")].strip()
        if type(option.default) is int:
            assert listed == str(option.default), option.name


def test_compose_passes_on_every_option_but_the_store():
    compose = (ROOT / "docker-compose.yml").read_text()
    passed = re.findall(r"^  SWEEPROOM_(\w+):$", compose, re.M)
    assert set(map(str.lower, passed)) == set(Options.__struct_fields__) - {"store"}
    assert compose.count("*options") == 2  # the single server, and the nodes


def test_compose_publishes_on_loopback_unless_told_otherwise():
    published = re.findall(r'^ +- "(.*:\d+)"$', (ROOT / "docker-compose.yml").read_text(), re.M)
    assert [each.startswith("${SWEEPROOM_HOST:-127.0.0.1}:") for each in published] == [True] * 2


@pytest.mark.parametrize("name", [".env", "rooms.db", "rooms.db-wal", "rooms.db.format-2.2.bak"])
def test_git_ignores_secrets_and_stores(name):
    assert subprocess.run(["git", "check-ignore", "--quiet", name], cwd=ROOT).returncode == 0


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                assert anchor in [heading.replace(" ", "-") for heading in headings], page


@pytest.mark.parametrize(("language", "code"), SAMPLES)
def test_a_sample_runs(sweeproom_server, tmp_path, language, code):
    if '"id": "demo"' not in code:
        sweeproom.sync.create_room(sweeproom_server.url, id="demo")
    code = code.replace("127.0.0.1:8000", sweeproom_server.url.removeprefix("http://"))
    if re.search(r"\b(scripts/|sweeproom )serve\b", code):
        starts_a_server(code, tmp_path)
        return
    (tmp_path / "bot.py").write_text(BOT)
    if "sweeproom backup" in code:
        shutil.copy(ROOT / "tests/store/fixtures/format-2.db", tmp_path / "rooms.db")

    suffix = {"python": "txt" if ">>>" in code else "py", "js": "mjs", "sh": "sh"}[language]
    file = tmp_path / f"sample.{suffix}"
    file.write_text(code)
    command = {
        "python": [sys.executable, *runner_for(code)],
        "js": ["node", "--experimental-websocket"],  # the flag is for Node 20
        "sh": ["sh", "-e"],
    }[language]
    for program in ("node", "curl", "sqlite3"):
        if program in [*command, *code.split()] and not shutil.which(program):
            pytest.skip(f"Install {program} (apt install {program.replace('node', 'nodejs')}).")
    done = subprocess.run(
        [*command, file],
        cwd=tmp_path,
        env=environment(),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert '"type":"error"' not in done.stdout


def runner_for(code):
    return ["-m", "doctest"] if ">>>" in code else ["-m", "pytest"] if "def test_" in code else []


def environment():
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path, "NO_PROXY": "127.0.0.1"}


def starts_a_server(code, folder):
    """Each `serve` line, as far as its banner. The tests are not run again from inside."""
    for line in re.findall(r"^.*\bserve\b[^#\n]*", code, re.M):
        command = [*line.split(), "--port", "0", "--store", folder / "rooms.db"]
        with subprocess.Popen(
            command, cwd=ROOT, env=environment(), stdout=subprocess.PIPE
        ) as child:
            banner = child.stdout.readline()
            child.kill()
        assert b"is ready at http://" in banner
