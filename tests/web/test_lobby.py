"""Listing a room, the lobby, and the previews of links."""

import asyncio
import signal
import struct
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

import sweeproom
from sweeproom.cli import main
from sweeproom.rooms import lobby
from tests.support.players import PATIENCE
from tests.support.servers import Room
from tests.support.worlds import World

pytestmark = pytest.mark.anyio

MARKUP = '"><script>alert(1)</script> & \\1'


async def listed(server, *fields):
    rooms = (await server.http("GET", "/api/lobby")).json()["rooms"]
    return [tuple(room[field] for field in fields) for room in rooms]


async def until_listed(server, expected, *fields):
    async with asyncio.timeout(PATIENCE + 6):  # a node is taken for dead after 6 s
        while await listed(server, *fields) != expected:
            await asyncio.sleep(0.05)


async def preview(server, path, **arguments):
    tags = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            if name := dict(attributes).get("property"):
                tags[name] = dict(attributes)["content"]

    Reader().feed((await server.http("GET", path, **arguments)).text)
    return tags


async def test_a_room_is_shown_while_it_is_listed_open_and_occupied(serve):
    server = serve()
    room = await server.room(["HMH"], listed=True, title=" Lunch\nbreak ")
    await (await server.room(title="Private")).join()
    assert await listed(server, "id") == []
    host, ada = await room.host(), await room.join()
    assert (ada.welcome["listed"], ada.welcome["title"]) == (True, "Lunch break")
    await ada.reveal(0, 0)
    entry = {"title": "Lunch break", "mode": "coop", "online": 2, "status": "playing"}
    shown = (await server.http("GET", "/api/lobby")).json()
    assert shown == {"rooms": [{"id": room.id, "url": room.url, **entry}]}

    assert (await ada.ask("rules", listed=False))["code"] == "forbidden"
    for type, fields, titles in [
        ("lock", {"closed": True}, []),
        ("lock", {}, [("Lunch break",)]),
        ("rules", {"listed": False}, []),
        ("rules", {"listed": True, "title": MARKUP, "slow": 2}, [(MARKUP,)]),
    ]:
        reply = await host.ask(type, **fields)
        assert await listed(server, "title") == titles
    assert (reply["type"], reply["title"], reply["slow"]) == ("room", MARKUP, 2)
    for title in ("x" * 61, "\u200b"):
        assert (await host.ask("rules", title=title, slow=9))["code"] == "bad_message"
    await server.hang_up()
    await until_listed(server, [], "id")


async def test_the_lobby_holds_the_fullest_games_of_every_mode(serve, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_LISTED", 3)
    server = serve(admin_token="key")
    world = await World.create(server, id="same", listed=True)
    race = await server.room(id="same", listed=True, mode="race")
    rooms = [await server.room(id=id, listed=True) for id in ("aaa", "bbb")]
    for game in (*rooms, race, race, world, world, world):
        await game.join()
    fullest = [(world.url, "world"), (race.url, "race"), (rooms[0].url, "coop")]
    assert await listed(server, "url", "mode") == fullest
    await server.http("DELETE", "/api/admin/worlds/same", "key")
    assert await listed(server, "url") == [(each.url,) for each in (race, *rooms)]


async def test_it_can_be_turned_off_and_is_behind_the_password(serve):
    assert (await serve(no_lobby=True).http("GET", "/api/lobby")).json()["code"] == "not_found"
    url = serve(password="sesame").url
    with pytest.raises(sweeproom.errors.PasswordNeeded):
        await sweeproom.lobby(url)
    new = ["new", "--server", url, "--password", "sesame", "--listed", "--title", "Den"]
    link = CliRunner().invoke(main, new).output.strip()
    async with sweeproom.connect(link, password="sesame") as room:
        assert (room.listed, room.title) == (True, "Den")
        assert [each.url for each in await sweeproom.lobby(url, password="sesame")] == [link]


@pytest.mark.slow
async def test_it_covers_all_nodes_and_forgets_a_dead_one(cluster):
    first, second = await cluster.start(nodes=2)
    both, far = [await first.room(id=id, listed=True) for id in ("both", "far")]
    for room in (both, far, Room(second, "both", None)):
        await room.join()
    await until_listed(second, [("both", 2), ("far", 1)], "id", "online")
    await first.stop(signal.SIGKILL)
    await until_listed(second, [("both", 1)], "id", "online")


async def test_a_preview_has_a_title_only_if_it_is_public_and_takes_no_seat(serve):
    server = serve(public_url="https://example.org/mines")
    public = await server.room(listed=True, title=MARKUP)
    private, closed = await server.room(title="Secret"), await server.room(listed=True, title="X")
    await closed.post("lock", closed.token, closed=True)
    world = await World.create(server, listed=True, title="Frontier")

    tags = await preview(server, f"/r/{public.id}")
    assert (tags["og:title"], len((await public.look())["players"])) == (MARKUP, 1)
    assert (await preview(server, f"/w/{world.id}"))["og:title"] == "Frontier"
    ids = (private.id, closed.id, "no-such-room")
    assert len({(await server.http("GET", f"/r/{id}")).text.replace(id, "") for id in ids}) == 1
    for path in ("/", f"/r/{private.id}", "/w/none"):
        tags = await preview(server, path)
        assert "Sweeproom" in tags["og:title"]
        assert tags["og:description"]
        assert (tags["og:type"], tags["og:url"]) == ("website", f"https://example.org/mines{path}")
        assert tags["og:image"] == "https://example.org/mines/static/preview.png"
    picture = await server.http("GET", "/mines/static/preview.png")
    size = struct.unpack_from(">II", picture.content, 16)
    assert (picture.headers["content-type"], size) == ("image/png", (1200, 630))


async def test_a_gated_room_has_no_preview(serve):
    server, password = serve(password="sesame"), {"X-Sweeproom-Password": "sesame"}
    body = {"id": "den", "listed": True, "title": "Our den"}
    await server.http("POST", "/api/rooms", headers=password, json=body)
    assert "Our den" not in (await server.http("GET", "/r/den")).text
    assert (await preview(server, "/r/den", headers=password))["og:title"] == "Our den"


async def test_a_browser_gets_the_page_without_the_room_being_loaded(serve):
    server = serve()
    room = await server.room(listed=True, title="Den")
    await preview(server, f"/r/{room.id}", headers={"Upgrade-Insecure-Requests": "1"})
    assert await server.metric("rooms") == 0


async def test_a_previews_title_cannot_reorder_or_break_the_text_around_it(serve):
    server, family = serve(), "👩\u200d👧"
    room = await server.room(listed=True, title=f"\u202eA\x07\u2066B\u200f\x9b {family}")
    assert (await preview(server, f"/r/{room.id}"))["og:title"] == f"AB {family}"
