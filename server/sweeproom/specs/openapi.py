"""The HTTP API as OpenAPI 3.1."""

from sweeproom.formats.board import FORMATS, READINGS, BoardFile
from sweeproom.protocol import incoming, lobby, outgoing, race, replies, world
from sweeproom.protocol.settings import NewRoom
from sweeproom.specs.admin_paths import admin_paths
from sweeproom.specs.names import REPLIES, REQUESTS, UNIONS
from sweeproom.specs.operations import (
    ANY_TEXT,
    ANYONE,
    BASE,
    DATE,
    LIMIT,
    OK,
    SCHEMES,
    SEAT,
    TEXT,
    as_json,
    body,
    get,
    operation,
    parameter,
)
from sweeproom.specs.player_paths import player_paths
from sweeproom.specs.schemas import Json, ref, schemas_for
from sweeproom.version import __version__

_INTRODUCTION = """\
Cooperative Minesweeper. To play here: create a room, and give its `id` as `room` to send it moves
and look at it. A restart ends a round that has begun, and the `rounds` routes then have it.
To have your games recorded, make a player. This page then has a cookie, and a script gets a `key`.
Rows and columns count from 0. For live play, see the [WebSocket API](asyncapi.json).
"""
# Any move must work on any of these rooms, any number of times. So none has an `id`, which could be
# taken, and the reveal is on each board and does not end its round.
_ROOMS = {
    "intermediate": {"preset": "intermediate", "lives": 3},
    "custom": {"rows": 30, "cols": 40, "mines": 200},
    "given": {"board": ["HHHHH", "MMMMM", "HHHHH", "HHHHH", "HHHHH"]},
}
_MOVES = {
    "reveal": {"type": "reveal", "row": 4, "col": 4},
    "flag": {"type": "flag", "row": 0, "col": 0},
    "chord": {"type": "chord", "row": 4, "col": 4},
    "board": {"type": "board"},
    "restart": {"type": "restart"},
}
_WORLDS = {"usual": {}, "dense": {"density": 0.24, "freeze": 10}}
_WORLD_MOVES = {"spawn": {"type": "spawn"}, "hint": {"type": "hint"}}


def openapi(base_url: str) -> Json:
    room = parameter("room", "path", TEXT, "The `id` in the reply that created the room.")
    seat = parameter("seat", "path")
    round = [room, parameter("n", "path", {"type": "integer", "minimum": 1, "default": 1})]
    format = parameter("format", "query", {"type": "string", "enum": list(FORMATS)})
    opened = parameter("opened", "query", {"type": "integer", "enum": [0, 1]})
    opened["description"] = "1 keeps the round's opening, so a no-guess board still needs no guess."
    reading = parameter("format", "query", {"type": "string", "enum": list(READINGS)})
    after = parameter("after", "query", {"type": "integer", "minimum": 0})
    team = parameter("team", "query", TEXT, "In a race, whose moves. The default is the best team.")
    date = parameter("date", "query", DATE, "The default is today, in UTC.")
    files = {"text/plain": ANY_TEXT, "application/octet-stream": {}}
    ended = "/api/rooms/{room}/rounds/{n}"

    paths = {
        "/api/rooms": {
            "post": operation("createRoom", "Create a room", replies.RoomCreated, "201")
            | {"requestBody": {"content": as_json(ref(NewRoom), _ROOMS)}}
        },
        "/api/rooms/{room}/moves": {
            "post": operation("makeMove", "Send a move, or any message", outgoing.AnyMessage)
            | body(incoming.Message, _MOVES)
            | {"parameters": [room]}
        },
        "/api/rooms/{room}": get("showRoom", "Look at a room", replies.RoomView, [room]),
        "/api/rooms/{room}/players/{seat}/ban": {
            "get": operation("showBan", "What a ban would cover", replies.BanReach)
            | {"parameters": [room, seat], "security": SEAT}
        },
        "/api/rooms/{room}/seats": {
            "post": operation("giveSeat", "Hand out a seat", race.SeatCreated, "201")
            | body(incoming.NewSeat, {"named": {"name": "Bo"}})
            | {"parameters": [room], "security": SEAT}
        },
        "/api/rooms/{room}/bots": {
            "post": operation("addBot", "Add a bot", race.BotAdded, "201")
            | body(incoming.NewBot, {"usual": {"speed": "medium"}})
            | {"parameters": [room], "security": SEAT}
        },
        "/api/rooms/{room}/boards": {
            "get": operation("showBoards", "Every board of a race", race.Boards)
            | {"parameters": [room], "security": ANYONE}
        },
        "/api/rooms/{room}/series": get(
            "showSeries", "A series' table, and each race's standings", race.SeriesResults, [room]
        ),
        "/api/rooms/{room}/series.csv": get(
            "exportSeries", "That table for a spreadsheet", {"text/csv": ANY_TEXT}, [room]
        ),
        "/api/rooms/{room}/tries": get(
            "showTries", "On the daily board, who has had their try", lobby.DailyTries, [room]
        ),
        "/api/rooms/{room}/rounds": get(
            "listRounds", "Its ended rounds", replies.RoundList, [room]
        ),
        ended: get("showRound", "An ended round", replies.EndedRound, round),
        f"{ended}/moves": get(
            "listMoves", "Its moves", replies.MovesPage, [*round, after, LIMIT, team]
        ),
        f"{ended}/board": {
            "get": operation("exportBoard", "Its layout as a file", files)
            | {"parameters": [*round, format, opened]}
        },
        "/api/boards": {
            "post": operation("readBoard", "Read a board file", BoardFile)
            | {
                "parameters": [reading],
                "requestBody": {
                    "required": True,
                    "content": files | {"text/plain": ANY_TEXT | {"example": "*..\n...\n..*"}},
                },
            }
        },
        "/api/password": {
            "post": operation("logIn", "Trade a password for a cookie", OK)
            | body(incoming.Password)
        },
        **_world_paths(seat),
        "/api/lobby": get("showLobby", "The listed games", lobby.LobbyRooms, []),
        "/api/daily": get("showDaily", "A day's best wins", lobby.DailyTable, [date]),
        **_door_paths("room"),
        **_door_paths("world"),
        **player_paths(),
        **admin_paths(),
        "/healthz": {"get": operation("healthz", "Whether the server is alive", OK)},
        "/readyz": {"get": operation("readyz", "Whether its store takes writes", OK)},
        "/metrics": {"get": operation("metrics", "For Prometheus", {"text/plain": ANY_TEXT})},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Sweeproom", "version": __version__, "description": _INTRODUCTION},
        "servers": [{"url": base_url}],
        "paths": paths,
        "security": ANYONE,
        "components": {
            "schemas": schemas_for(*UNIONS, *REQUESTS, *REPLIES),
            "securitySchemes": SCHEMES,
        },
    }


def _world_paths(seat: Json) -> Json:
    id = parameter("world", "path")
    side = {"type": "integer", "minimum": 1, "maximum": world.LONGEST_VIEW, "default": 64}
    region = [
        id,
        *(parameter(name, "query", {"type": "integer"}) for name in ("row", "col")),
        *(parameter(name, "query", side) for name in ("rows", "cols")),
    ]
    scale = parameter("scale", "query", {"type": "integer", "minimum": 1, "default": 1})
    scale["description"] = "Sectors to the side of a tile: a power of two."
    creation = operation("createWorld", "Create a world", replies.RoomCreated, "201")
    move = operation("makeWorldMove", "Send a move, or any message", world.ServerMessage)
    message = body(world.ClientMessage, _WORLD_MOVES)
    ban = operation("showWorldBan", "What a ban would cover", replies.BanReach)
    one = "/api/worlds/{world}"
    return {
        "/api/worlds": {
            "post": creation | {"requestBody": {"content": as_json(ref(world.NewWorld), _WORLDS)}}
        },
        one: get("showWorld", "A world's totals and best scores", world.WorldInfo, [id]),
        f"{one}/cells": get("showCells", "Some of its cells", world.WorldCells, region),
        f"{one}/map": get("showMap", "How far it is cleared", world.WorldMap, [*region, scale]),
        f"{one}/moves": {"post": move | message | {"parameters": [id]}},
        one + "/players/{seat}/ban": {"get": ban | {"parameters": [id, seat], "security": SEAT}},
    }


def _door_paths(kind: str) -> Json:
    one, name = f"/api/{kind}s/{{{kind}}}", kind.title()
    id: Json = {"parameters": [parameter(kind, "path")]}
    linked: Json = {"parameters": [*id["parameters"], BASE]}
    qr = operation(f"show{name}Qr", "Its link as a QR code", {"image/svg+xml": ANY_TEXT})
    offer = operation(f"offer{name}Seat", "Make a code that moves your seat", lobby.SeatCode, "201")
    redeem = operation(f"redeem{name}Code", "Trade that code for the seat", lobby.MovedSeat)
    return {
        f"{one}/qr.svg": {"get": qr | linked},
        f"{one}/transfers": {"post": offer | linked | {"security": SEAT}},
        f"{one}/transfers/redeem": {"post": redeem | id | body(lobby.Redemption)},
    }
