"""The operator's routes, for OpenAPI. They are 404 on a server that has no `--admin-token`."""

from sweeproom.protocol import admin, incoming, replies, world
from sweeproom.specs.operations import DATE, LIMIT, OK, TEXT, body, get, operation, parameter
from sweeproom.specs.schemas import Json

_ADMIN: Json = {"security": [{"admin": []}], "tags": ["admin"]}


def admin_paths() -> Json:
    search = parameter("q", "query", TEXT, "Only those whose id contains this.")
    page = [search, parameter("after", "query"), LIMIT]
    result = [parameter("date", "path", DATE), parameter("result", "path")]
    ban = operation("addBan", "Ban someone from the whole server", admin.Ban, "201")
    notice = operation("sendNotice", "Tell everyone who is connected", OK)
    paths = {
        "status": get("showStatus", "This node's health and warnings", admin.ServerStatus, []),
        "rooms": get("listRooms", "List the rooms", replies.RoomsPage, page),
        "rooms/{room}": _delete("deleteRoom", "Delete a room", parameter("room", "path")),
        "worlds": get("listWorlds", "List the worlds", world.WorldsPage, page),
        "worlds/{world}": _delete("deleteWorld", "Delete a world", parameter("world", "path")),
        "bans": get("listBans", "List the server's bans", admin.Bans, [])
        | {"post": ban | body(admin.NewBan, {"seat": {"room": "demo", "seat": "p2"}})},
        "bans/{ban}": _delete("liftBan", "Lift a ban", parameter("ban", "path")),
        "daily/{date}/{result}": _delete("removeResult", "Remove a daily result", *result),
        "notice": {"post": notice | body(incoming.NewNotice)},
    }
    return {
        f"/api/admin/{path}": {method: each | _ADMIN for method, each in methods.items()}
        for path, methods in paths.items()
    }


def _delete(id: str, summary: str, *parameters: Json) -> Json:
    return {"delete": operation(id, summary, {}, "204") | {"parameters": list(parameters)}}
