"""A world's rules and interface, as its clients meet them."""

import pytest

from tests.support.servers import run_controlled
from tests.support.worlds import World, around, cells_of, face

pytestmark = pytest.mark.anyio

NUMBERS = "12345678"


async def test_a_world_is_played_by_socket_and_by_http(server):
    world = await World.create(server, freeze=0)
    assert world.url == f"{server.url}/w/{world.id}"
    ada = await world.join(world.token, name="Ada")
    opening = len(ada.cells)
    assert face(*ada.welcome["spawn"]) != "X"
    assert tuple(ada.welcome["spawn"]) in ada.in_reach()

    await ada.play(rings=14)
    cell = ada.in_reach(*NUMBERS)[0]
    reply = (await world.post("reveal", ada.token, row=cell[0], col=cell[1])).json()
    assert (await ada.catch_up()) == [reply]
    assert ada.cells == await world.shown()
    assert all(cell == face(*at).replace("X", "F") for at, cell in ada.cells.items())

    info = await world.get()
    cleared = [at for message in ada.heard for at in message.get("cleared", [])]
    assert [0, 0] in cleared
    assert info["opened"] == sum(cell != "F" for cell in ada.cells.values())
    assert (info["cleared"], info["online"]) == (len(cleared), 1)
    score = len(ada.cells) - opening + 10 * len(cleared)
    assert info["top"] == [{"id": "p1", "name": "Ada", "color": 0, "score": score}]
    rows, cols = ([at[axis] // 16 * 16 for at in ada.cells] for axis in (0, 1))
    assert info["bounds"] == [min(rows), min(cols), max(rows) + 15, max(cols) + 15]

    drawn = await world.get("/map", row=-1, col=-1, rows=3, cols=3)
    counts = [
        sum((r // 16, c // 16) == (row, col) for r, c in ada.cells)
        for row in (-1, 0, 1)
        for col in (-1, 0, 1)
    ]
    assert "".join(drawn["map"]) == "".join("0123456789#"[10 * count // 256] for count in counts)
    assert drawn["players"] == [["p1", *cell]] or max(map(abs, cell)) > 16


async def test_flags_are_judged_and_chords_follow(serve):
    ada = await (await World.create(serve(), freeze=0)).join()
    number = next(at for at, cell in ada.cells.items() if cell == "1" and len(hidden(ada, at)) > 1)
    assert (await ada.chord(*number))["type"] == "ack"
    (mine,) = (at for at in around(*number) if face(*at) == "X")
    assert cells_of(await ada.flag(*mine)) == {mine: "F"}
    assert (await ada.flag(*mine, on=False))["code"] == "bad_message"
    assert (await ada.reveal(*mine))["type"] == "ack"
    await ada.chord(*number)
    assert hidden(ada, number) == []

    safe = ada.in_reach(*NUMBERS)[0]
    wrong = await ada.flag(*safe)
    assert (cells_of(wrong), wrong["score"]) == ({safe: face(*safe)}, 0)
    assert (await ada.reveal(200, 200))["code"] == "out_of_reach"
    assert (await ada.reveal(2**30 + 1, 0))["code"] == "out_of_bounds"
    assert (await ada.ask("restart"))["code"] == "bad_message"


def hidden(player, cell):
    return [at for at in around(*cell) if at not in player.cells]


async def test_a_mistake_freezes_its_seat_and_new_seats_from_its_address(serve):
    server = serve(run_controlled)
    world = await World.create(server, freeze=600)
    ada, earlier = await world.join(), await world.join()
    await ada.play(rings=4)
    score = ada.heard[-2]["score"]
    mine, (first, second) = ada.in_reach("X")[0], ada.in_reach(*NUMBERS)[:2]
    hit = await ada.reveal(*mine)
    assert (cells_of(hit)[mine], hit["score"]) == ("X", score - 50)
    assert hit["frozen_until"] == hit["at"] + 600_000

    later = await world.join()
    assert later.welcome["frozen_until"] == hit["frozen_until"]
    guest = await world.post("reveal", row=first[0], col=first[1])
    assert guest.status_code == 409
    for refused in (await ada.reveal(*first), await later.flag(*first), guest.json()):
        assert (refused["code"], 500 < refused["retry_after"] <= 600) == ("too_early", True)
    assert (await ada.reveal(*mine))["type"] == "ack"
    assert (await earlier.reveal(*first))["type"] == "update"
    server.controls.advance(601)
    assert (await (await world.join(ada.token)).reveal(*second))["type"] == "update"


async def test_only_a_view_that_touches_a_sector_hears_of_it(serve):
    world = await World.create(serve())
    ada = await world.join()
    near, far = (
        await world.join(view=(15, 15, 1, 1), cursors=1),
        await world.join(view=(500, 500, 9, 9), cursors=1),
    )
    await near.catch_up()
    cell = next(at for at in ada.in_reach(*NUMBERS) if (at[0] // 16, at[1] // 16) == (0, 0))
    assert (await far.reveal(*cell))["type"] == "update"  # its own, wherever it looks
    await ada.ask("point", row=1, col=1)
    await ada.ask("point", row=-1, col=1)
    await ada.send("cursor", row=2, col=2)
    assert (await near.expect("cursors"))["cursors"] == [[ada.id, 2, 2]]
    assert [message["type"] for message in near.heard[-3:]] == ["update", "point", "cursors"]
    assert await far.catch_up() == []
    await far.view(0, 0, 9, 9)
    assert (await far.expect("cursors"))["cursors"] == [[ada.id, 2, 2]]
    assert (await near.ask("spawn", player=far.id))["row"] == cell[0]


async def test_every_connection_of_a_seat_hears_its_moves(server):
    world = await World.create(server)
    ada = await world.join()
    elsewhere = await world.join(ada.token, view=(5000, 5000, 16, 16))
    assert "last_move" not in elsewhere.welcome
    mine, other = ada.in_reach("X")[:2]
    by_socket = await ada.flag(*mine)
    by_http = (await world.post("flag", ada.token, row=other[0], col=other[1])).json()
    assert await elsewhere.catch_up() == [by_socket, by_http]
    assert (await world.join(ada.token)).welcome["last_move"] == list(other)


async def test_a_view_is_told_where_a_cursor_that_leaves_it_has_gone(server):
    world = await World.create(server)
    ada, bo = await world.join(view=(0, 0, 16, 16), cursors=1), await world.join()
    for row in (3, 900):
        await bo.send("cursor", row=row, col=3)
        assert (await ada.expect("cursors"))["cursors"] == [[bo.id, row, 3]]


async def test_a_hint_and_a_spawn_are_near_the_cell_that_is_named(serve):
    ada = await (await World.create(serve(no_rate_limits=True), freeze=0)).join()
    await ada.play(rings=30)
    edge = ada.in_reach()
    for near in (min(edge), max(edge)):
        for type, reach in [("hint", 6), ("spawn", 32)]:
            found = await ada.ask(type, near=near)
            assert max(abs(found["row"] - near[0]), abs(found["col"] - near[1])) <= reach
    assert (await ada.ask("hint", near=[0, 2**31]))["code"] == "out_of_bounds"


async def test_hints_alone_clear_sectors_and_are_never_wrong(serve):
    world = await World.create(serve(no_rate_limits=True))
    ada, lost = await world.join(), await world.join(view=(10**9, 10**9, 9, 9))
    for turn in range(500):
        hint = await (lost if turn % 2 else ada).ask("hint")
        assert (hint["kind"] == "mine") == (face(hint["row"], hint["col"]) == "X")
        move = ada.flag if hint["kind"] == "mine" else ada.reveal
        assert (await move(hint["row"], hint["col"]))["type"] == "update"
        if turn % 25 == 0:
            spawn = await lost.ask("spawn")
            assert (spawn["row"], spawn["col"]) in ada.in_reach("0", *NUMBERS)
    assert (await world.get())["cleared"] > 0


async def test_the_host_has_the_same_powers_and_a_spectator_may_look(serve):
    world = await World.create(serve())
    host, ada = await world.join(world.token), await world.join(watch=1)
    assert ada.cells
    assert (await ada.reveal(*ada.in_reach()[0]))["code"] == "forbidden"
    assert (await ada.ask("chat", text="hello"))["text"] == "hello"
    await host.ask("kick", player=ada.id, ban=True)
    assert await ada.last_words() == ("kicked", 4403)
    assert (await (await world.knock()).last_words())[0] == "forbidden"
    await host.ask("lock", closed=True)
    assert [(await world.get(path))["code"] for path in ("", "/cells", "/map")] == ["forbidden"] * 3


@pytest.mark.parametrize(
    ("body", "field"),
    [({"density": 0.25}, "density"), ({"freeze": -1}, "freeze"), ({"id": "a:b"}, "id")],
)
async def test_bad_settings_name_their_field(serve, body, field):
    refused = (await serve().http("POST", "/api/worlds", json=body)).json()
    assert (refused["code"], refused["field"]) == ("bad_settings", field)


async def test_rooms_and_worlds_share_no_ids_and_bad_queries_are_refused(serve):
    server = serve()
    await server.room(id="same")
    assert (await World(server, "same").get())["code"] == "no_room"
    world = await World.create(server, id="same")
    assert (await server.http("POST", "/api/worlds", json={"id": "SAME"})).status_code == 409
    assert (await server.http("GET", "/api/rooms/world:same")).status_code == 404
    for query in ({"scale": 3}, {"rows": 257}, {"row": "x"}, {"col": 2**31}):
        assert (await world.get("/map", **query))["field"] == next(iter(query))
    assert (await world.post("view", row=0, col=0, rows=1, cols=1)).status_code == 400
