"""The docs and the code say the same."""

import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import sweeproom
from sweeproom.cli.serve import serve
from sweeproom.options import Options
from sweeproom.protocol import codes, incoming, outgoing, race, world
from sweeproom.protocol.settings import Settings
from sweeproom.web.ws import connection
from tests.support.boards import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = [
    page
    for page in PAGES
    if page.stem not in ("CHANGELOG", "architecture", "contributing", "performance")
]
# These answer one message or request, so they have no close code. A new error must choose.
NEVER_CLOSE = {
    *("no_round", "bad_method", "upgrade_required", "room_exists", "bad_board"),
    *("bad_settings", "no_guess_failed", "out_of_bounds", "out_of_reach", "too_early", "stale"),
    *("round_over", "round_unfinished"),
}
BOT = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[0]
SAMPLES = [
    pytest.param(language, code, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, (language, code) in enumerate(
        re.findall(r"```(\w*)\n(.*?)```", page.read_text(), re.S)
    )
    if language and code != BOT  # one with none is a picture, and the bot runs in a contest
    if page.stem != "javascript"  # tests/javascript/ installs the package for these
    if "mcpServers" not in code  # tests/mcp/ starts a server by it
    if "sudo " not in code  # it would change this machine, so test_units.py has a scratch one
    if "npx json2ts" not in code  # tests/specs/ runs it with the pinned generators
]


def section(page, heading):
    return (ROOT / "docs" / page).read_text().split(f"# {heading}\n")[1].split("\n#")[0]


def rows(text):
    """The cells of each row of each table, less the headings."""
    bodies = re.findall(r"^\|---.*\n((?:\|.*\n)+)", text, re.M)
    lines = "".join(bodies).splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def names(text):
    return re.findall(r"`([^`]+)`", text)


def listed_fields(cell):
    """From "`row`, `on`?, room fields" to the names, with `?` after those that may be left out."""
    parts = dict(rows(section("messages.md", "Shared parts")))
    fields = []
    for item in filter(None, cell.split(", ")):
        fields += listed_fields(parts[item]) if item in parts else [item.replace("`", "")]
    return sorted(fields)


def actual_fields(struct):
    """A client may leave out whatever has a default. The server does only with `omit_defaults`."""
    omits = issubclass(struct, incoming.Incoming) or struct.__struct_config__.omit_defaults
    fields = msgspec.structs.fields(struct)
    return sorted(field.name + "?" * (omits and not field.required) for field in fields)


def by_type(union):
    return {struct.__struct_config__.tag: struct for struct in get_args(union)}


def test_the_options_and_their_defaults_are_those_of_serve():
    table = re.findall(r"^\| `(--[\w-]+)` \|([^|]*)", (ROOT / "docs/options.md").read_text(), re.M)
    defaults = {flag.opts[0]: flag.default for flag in serve.params}
    defaults |= {
        "--" + option.name.replace("_", "-"): option.default
        for option in msgspec.structs.fields(Options)
    }
    assert sorted((flag, default.strip(" `")) for flag, default in table) == sorted(
        (flag, str(default or "")) for flag, default in defaults.items()
    )


def test_the_settings_are_those_of_a_room():
    listed = [name for row in rows(section("protocol.md", "Settings")) for name in names(row[0])]
    assert sorted(listed) == sorted(Settings.__struct_fields__)


@pytest.mark.parametrize(
    ("heading", "union", "in_a_room"),
    [
        ("From a client in a room", incoming.Message, None),
        ("From the server in a room", outgoing.AnyMessage, None),
        ("From a client in a world", world.ClientMessage, incoming.Message),
        ("From the server in a world", world.ServerMessage, outgoing.AnyMessage),
    ],
    ids=["to-a-room", "from-a-room", "to-a-world", "from-a-world"],
)
def test_the_messages_and_their_fields_are_those_of_the_protocol(heading, union, in_a_room):
    text, messages = section("messages.md", heading), by_type(union)
    listed = {names(row[0])[0]: listed_fields(row[1]) for row in rows(text)}
    if "client" in heading:  # "Every message but `cursor` may also have an `id`."
        for type in listed.keys() - {"cursor"}:
            listed[type] = sorted([*listed[type], "id?"])
    if in_a_room:
        for type in names(re.search(r"As in a room, .*?\.", text, re.S)[0]):
            listed[type] = actual_fields(by_type(in_a_room)[type])
    assert listed == {type: actual_fields(struct) for type, struct in messages.items()}


def test_the_parts_inside_messages_are_those_of_the_protocol():
    parts = {
        "race fields": race.RaceState,
        "settings": outgoing.PublicSettings,
        "seat": outgoing.Seat,
        "your seat": outgoing.OwnSeat,
        "team": race.TeamState,
        "series": race.SeriesState,
        "row of a table": race.SeriesRow,
    }
    assert {part: listed_fields(part) for part in parts} == {
        part: actual_fields(struct) for part, struct in parts.items()
    }


def test_the_errors_and_their_statuses_are_those_of_the_protocol():
    listed = [(names(row[0])[0], int(row[1])) for row in rows(section("messages.md", "Errors"))]
    assert sorted(listed) == sorted(codes.HTTP_STATUS.items())


def test_the_close_codes_are_those_of_the_protocol():
    listed = {
        (int(close), error)
        for close, after, _ in rows(section("messages.md", "Close codes"))
        for error in names(after) or [None]
    }
    assert listed == {
        (codes.CLOSE_LEFT, None),
        (codes.CLOSE_RESTARTING, "unavailable"),
        (connection._CLOSE_NOT_UTF8, "bad_message"),
        *((codes.close_code(error), error) for error in codes.HTTP_STATUS.keys() - NEVER_CLOSE),
    }


def test_the_routes_are_those_of_the_app():
    text = (ROOT / "docs/http.md").read_text()
    listed = set(re.findall(r"`((?:GET|POST|PATCH|DELETE) /[^`?]*)", text))
    for route, _ in rows(section("http.md", "Sharing a link or a seat")):  # a world has these too
        listed.add(route.strip("`").split("?")[0].replace("/rooms/{room}", "/worlds/{world}"))
    assert listed == {
        f"{method} {route.path_format}"
        for route in sweeproom.create_app(store="memory://").routes
        if not route.path.startswith(("/ws/", "/static/"))
        for method in route.methods - {"HEAD"}
    }


@pytest.mark.parametrize(
    "module",
    ["", ".sync", ".events", ".errors", ".solver", ".gym", ".testing"],
    ids="sweeproom{}".format,
)
def test_every_public_name_is_in_the_manual(module):
    prose = re.sub(r"```.*?```", "", "".join(page.read_text() for page in MANUAL), flags=re.S)
    shown = set(re.findall(r"\w+", " ".join(names(prose))))
    assert set(import_module(f"sweeproom{module}").__all__) - shown == set()


def test_the_readme_lists_every_page():
    listed = re.findall(
        r"\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text().split("## Docs")[1]
    )
    assert sorted(listed) == sorted(page.name for page in (ROOT / "docs").glob("*.md"))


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
