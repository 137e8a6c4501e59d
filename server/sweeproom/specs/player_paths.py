"""A player's own routes, for OpenAPI."""

from sweeproom.protocol import lobby, players
from sweeproom.specs.operations import (
    ANY_TEXT,
    BASE,
    LIMIT,
    PLAYER,
    TEXT,
    as_json,
    body,
    operation,
    parameter,
)
from sweeproom.specs.schemas import Json, ref

_NAMED = {"named": {"name": "Ada"}}
_NO_RECORDS: Json = {"none": {"bests": {}}}


def player_paths() -> Json:
    open: Json = {"tags": ["players"]}
    own = open | {"security": PLAYER}
    creation = operation("createPlayer", "Make a player", players.PlayerKey, "201")
    creation["requestBody"] = {"content": as_json(ref(players.NewPlayer), _NAMED)}
    creation["responses"]["200"] = {
        "description": "The caller is a player already.",
        "content": as_json(ref(players.PlayerKey)),
    }
    change = operation("changeMe", "Change your name or preferences", players.Me)
    records = operation("addRecords", "Carry over bests and a streak", players.Me)
    games = operation("listGames", "Your games, the newest first", players.GamesPage)
    before = parameter("before", "query", TEXT, "The `next` of the page before.")
    csv = operation("exportGames", "All of them, for a spreadsheet", {"text/csv": ANY_TEXT})
    link = operation("offerLink", "Make a code that links another device", lobby.SeatCode, "201")
    redeem = operation("redeemLink", "Trade that code for a key", players.PlayerKey)
    redeem["description"] = "If the caller is another player, that one is merged in for good."
    devices = operation("listDevices", "Your devices", players.Devices)
    ending = operation("endDevice", "End a device's key", {}, "204")
    device = parameter("device", "path")
    return {
        "/api/players": {"post": creation | open},
        "/api/me": {
            "get": operation("showMe", "Your streak, bests and totals", players.Me) | own,
            "patch": change | own | body(players.MeChange, _NAMED),
            "delete": operation("deleteMe", "Delete your keys and history", {}, "204") | own,
        },
        "/api/me/records": {"post": records | own | body(players.Records, _NO_RECORDS)},
        "/api/me/games": {"get": games | own | {"parameters": [before, LIMIT]}},
        "/api/me/games.csv": {"get": csv | own},
        "/api/me/links": {"post": link | own | {"parameters": [BASE]}},
        "/api/me/links/redeem": {"post": redeem | open | body(lobby.Redemption)},
        "/api/me/devices": {"get": devices | own},
        "/api/me/devices/{device}": {"delete": ending | own | {"parameters": [device]}},
    }
