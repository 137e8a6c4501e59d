import re

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient
from websockets.asyncio.client import connect

from sweeproom import create_app

pytestmark = pytest.mark.anyio

WALL = ["HH", "MM", "HH", "HH"]


async def test_an_empty_body_makes_a_room_whose_links_work(server):
    response = await server.http("POST", "/api/rooms")
    made = response.json()
    assert (response.status_code, set(made)) == (201, {"id", "url", "ws_url", "token"})
    assert re.fullmatch(r"[a-z0-9]{4}(-[a-z0-9]{4}){2}", made["id"])
    assert made["url"] == f"{server.url}/r/{made['id']}"
    async with connect(made["ws_url"], proxy=None) as socket:
        assert '"rows":16,"cols":16,"mines":40' in await socket.recv()


async def test_a_chosen_id_ignores_case_and_cannot_be_taken_twice(server):
    room = await server.room(id="Friday-Night")
    assert room.id == "friday-night"
    assert (await server.http("GET", "/api/rooms/FRIDAY-night")).status_code == 200
    again = await server.http("POST", "/api/rooms", json={"id": "friday-NIGHT"})
    assert (again.status_code, again.json()["code"]) == (409, "room_exists")


@pytest.mark.parametrize("board", [WALL, "00\n11\n00\n00", [[0, 0], [1, 1], [0, 0], [0, 0]]])
async def test_a_game_over_http_alone(server, board):
    room = await server.room(board)
    update = (await room.post("reveal", row=3, col=0)).json()
    assert (update["by"], update["cells"]) == ("guest", [[2, 0, "22"], [3, 0, "00"]])
    assert (await room.post("reveal", row=3, col=0)).json() == {"type": "ack", "seq": 1}
    assert (await room.post("reveal", room.token, row=0, col=0, id="a")).json()["by"] == "p1"
    await room.post("reveal", row=0, col=1)
    view = await room.look()
    assert (view["status"], view["board"]) == ("won", ["22", "FF", "22", "00"])
    assert [seat["id"] for seat in view["players"]] == ["p1", "guest"]


async def test_sockets_hear_of_the_guest_once_it_has_done_something(server):
    room = await server.room(WALL)
    ada = await room.join()
    assert (await room.post("flag", row=9, col=9)).status_code == 422
    assert (await room.post("ping")).json()["type"] == "pong"
    assert await ada.catch_up() == []
    update = (await room.post("flag", row=0, col=0)).json()
    seated, heard = await ada.catch_up()
    assert (seated["player"]["id"], heard) == ("guest", update)


async def test_a_reply_over_http_is_never_split(server):
    room = await server.room(rows=1000, cols=1000, mines=1)
    update = (await room.post("reveal", row=0, col=0)).json()
    assert "more" not in update
    assert sum(len(text) for _, _, text in update["cells"]) >= 999_990


async def test_a_body_is_json_whatever_its_type(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    body = b'\xef\xbb\xbf{"preset":"beginner"}'
    made = (await server.http("POST", "/api/rooms", headers=form, content=body)).json()
    assert (await server.http("GET", f"/api/rooms/{made['id']}")).json()["rows"] == 9


SETTINGS = [
    ({"rows": 5, "cols": 5, "mines": 17}, "bad_settings", "16 mines"),
    ({"rows": 5, "cols": 5, "mines": 24}, "bad_settings", "16 mines"),
    ({"rows": 5, "cols": 5, "mines": 0}, "bad_settings", "from 1"),
    (
        {"rows": 1, "cols": 10, "mines": 2},
        "bad_settings",
        "1 row by 10 columns takes exactly 1 mine,",
    ),
    ({"rows": 2, "cols": 1, "mines": 1}, "bad_settings", "2 rows by 1 column."),
    ({"rows": 3, "cols": 3, "mines": 1}, "bad_settings", "more than 9 cells"),
    ({"rows": -5, "cols": -5, "mines": 1}, "bad_settings", "from 1 to 4096"),
    ({"rows": 1, "cols": 4097, "mines": 1}, "bad_settings", "4096"),
    ({"rows": 1001, "cols": 1000, "mines": 1}, "bad_settings", "1,000,000 cells"),
    ({"rows": 5, "cols": 5}, "bad_settings", "add `mines`"),
    ({"preset": "huge"}, "bad_settings", "beginner, intermediate, expert"),
    ({"preset": "expert", "board": WALL}, "bad_settings", "only one"),
    ({"lives": 0}, "bad_settings", "`lives`"),
    ({"start": [0, 0]}, "bad_settings", "given `board`"),
    ({"board": WALL, "start": [1, 0]}, "bad_settings", "is a mine"),
    ({"board": WALL, "start": [-1, 0]}, "bad_settings", "off a board of 4 rows"),
    ({"no_guess": True, "board": WALL}, "bad_settings", "played as it is"),
    ({"no_guess": True, "rows": 9, "cols": 9, "mines": 33}, "bad_settings", "at most 32 mines"),
    ({"id": "a b c"}, "bad_settings", "`id`"),
    ({"id": "abc\n"}, "bad_settings", "`id`"),
    ({"board": ["M2", "HH"]}, "bad_board", "Row 0, column 1 shows 2, but the mines around it"),
    ({"board": ["MX"]}, "bad_board", "no safe cell"),
    ({"board": ["HHM"], "start": [0, 0]}, "bad_board", "no safe cell"),
    ({"board": "*.\n.o"}, "bad_board", "Line 2, column 2 holds 'o'"),
    ({"colour": "red"}, "bad_message", "`colour`. The fields are preset, rows"),
    ({"lives": "3"}, "bad_message", "`lives`"),
    ({"lives": 10**30}, "bad_message", "`lives`"),
    ([], "bad_message", "Expected `object`"),
]


async def test_settings_that_cannot_be_played_name_the_cause(server):
    for settings, code, cause in SETTINGS:
        response = await server.http("POST", "/api/rooms", json=settings)
        error = response.json()
        assert (error["type"], error["code"]) == ("error", code), settings
        assert response.status_code == (400 if code == "bad_message" else 422)
        assert cause in f"{error['message']} {error.get('advice')}"
        if code == "bad_settings":
            assert "`" not in error["message"]


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/api/rooms/no-such-room", 404, "no_room"),
        ("GET", "/api/rooms", 405, "bad_method"),
        ("GET", "/nothing", 404, "not_found"),
        ("GET", "/static/..%2fpyproject.toml", 404, "not_found"),
        ("POST", "/api/boards", 422, "bad_board"),
        ("POST", "/api/boards?format=png", 400, "bad_message"),
        ("GET", "/api/rooms/abc/rounds/1", 404, "no_room"),
        ("GET", "/api/rooms/abc/rounds/one", 400, "bad_message"),
    ],
)
async def test_every_failure_is_an_error_message(server, method, path, status, code):
    response = await server.http(method, path)
    assert (response.status_code, response.json()["code"]) == (status, code)


async def test_a_mistyped_link_leads_a_person_to_the_rooms_page(server):
    for path in ("/demo", "/room/demo/", "/a%2Fb/demo"):
        response = await server.http("GET", path, headers={"Accept": "text/html"})
        assert not response.headers["location"].startswith(("/", "http"))  # for a stripped sub-path
        assert response.next_request.url == f"{server.url}/r/demo"


async def test_a_mounted_app_can_share_its_parents_lifespan(tmp_path):
    for _ in range(2):  # the second could not start if the first still held the store
        app = create_app(store=tmp_path / "rooms.db")
        async with app.router.lifespan_context(app):
            assert (tmp_path / "rooms.db-wal").exists()
        assert not (tmp_path / "rooms.db-wal").exists()


async def test_health(server):
    for path in ("/healthz", "/readyz"):
        assert (await server.http("GET", path)).json() == {"status": "ok"}


def test_a_mounted_app_works_under_starlettes_test_client(tmp_path):
    app = Starlette(routes=[Mount("/mines", create_app(store=tmp_path / "rooms.db"))])
    client = TestClient(app)  # a new event loop for each request
    made = client.post("/mines/api/rooms", json={"board": WALL}).json()
    with client.websocket_connect(made["ws_url"]) as socket:
        assert socket.receive_json()["type"] == "welcome"
        socket.send_json({"type": "reveal", "row": 3, "col": 0})
        assert socket.receive_json()["left"] == 2
        with pytest.raises(RuntimeError, match="with TestClient"):
            client.get("/mines/readyz")
    assert client.get(f"/mines/api/rooms/{made['id']}").json()["left"] == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colour": 1}, "colour"),
        ({"max_cells": 0}, "max_cells"),
        ({"public_url": "example.org"}, "public_url"),
        ({"store": "postgres://db"}, "A store is a file"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        create_app(**options)
