"""`sweeproom rooms`: the search, and the server's bans."""

import pytest

from sweeproom import errors
from sweeproom.sync import connect, create_player, create_room, create_world
from sweeproom.testing import run_server
from tests.support.processes import run

ADMIN = "an-admin-token-that-is-long-enough"


@pytest.fixture
def url(monkeypatch):
    with run_server(admin_token=ADMIN) as server:
        monkeypatch.setenv("SWEEPROOM_SERVER", server.url)
        monkeypatch.setenv("SWEEPROOM_ADMIN_TOKEN", ADMIN)
        yield server.url


def test_the_search_finds_rooms_and_worlds(url):
    for id in ("garden", "attic"):
        create_room(url, id=id)
        create_world(url, id=id)
    rows = run("rooms", "list", "--search", "den").stdout.splitlines()
    assert [row.split()[0] for row in rows] == ["ID", "garden", "world:garden"]


@pytest.mark.parametrize("by_seat", [True, False])
def test_a_ban_is_made_listed_and_lifted(url, by_seat):
    link, pest = create_room(url, id="den").url, create_player(url, "Pest\x1b[31m")
    with connect(link, player=pest.key) as room:
        made = run("rooms", "ban", *(["den", room.you.id] if by_seat else ["--", pest.id])).stdout
    assert (made.endswith("Pest\ufffd[31m\n"), run("rooms", "bans").stdout) == (True, made)
    with pytest.raises(errors.Forbidden):
        connect(link, player=pest.key)
    assert run("rooms", "lift", "--", made.split()[0]).stdout == "Lifted.\n"
    with connect(link, player=pest.key) as room:
        assert room.known
    again = run("rooms", "lift", "--", made.split()[0])
    assert (again.returncode, "--admin-token" in again.stderr) == (1, False)
