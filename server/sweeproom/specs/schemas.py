"""JSON Schemas for the structs, named for readers."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any, get_args

from msgspec.json import schema_components

from sweeproom.formats.board import BoardFile
from sweeproom.protocol import admin, incoming, lobby, outgoing, players, race, replies, world
from sweeproom.protocol.settings import NewRoom

Json = dict[str, Any]

SENT: tuple[Any, ...] = get_args(incoming.Message)
RECEIVED: tuple[Any, ...] = get_args(outgoing.AnyMessage)
WORLD_SENT: tuple[Any, ...] = get_args(world.ClientMessage)
WORLD_RECEIVED: tuple[Any, ...] = get_args(world.ServerMessage)
_WORLD_BODIES = (
    world.NewWorld,
    world.WorldInfo,
    world.WorldCells,
    world.WorldMap,
    world.WorldsPage,
)
_REQUESTS = (
    NewRoom,
    incoming.NewSeat,
    incoming.NewBot,
    incoming.NewNotice,
    incoming.Password,
    lobby.Redemption,
    players.NewPlayer,
    players.MeChange,
    players.Records,
    admin.NewBan,
)
_REPLIES = (
    replies.RoomCreated,
    replies.RoomView,
    replies.RoundList,
    replies.EndedRound,
    replies.MovesPage,
    replies.BanReach,
    replies.RoomsPage,
    race.Boards,
    race.SeriesResults,
    race.SeatCreated,
    race.BotAdded,
    lobby.DailyTable,
    lobby.DailyTries,
    lobby.LobbyRooms,
    lobby.SeatCode,
    lobby.MovedSeat,
    players.PlayerKey,
    players.Me,
    players.GamesPage,
    players.Devices,
    admin.Bans,
    admin.ServerStatus,
    BoardFile,
)


def name_of(struct: type) -> str:
    """Both directions have a `Chat`, so what a client sends is `SendChat`.

    Rooms and worlds both have an `Update`, so the latter is `WorldUpdate`.
    """
    if struct in SENT or struct in WORLD_SENT:
        return f"Send{struct.__name__}"
    is_worlds = struct in WORLD_RECEIVED and struct not in RECEIVED
    return f"World{struct.__name__}" if is_worlds else struct.__name__


def ref(struct: type) -> Json:
    return {"$ref": f"#/components/schemas/{name_of(struct)}"}


@cache
def all_schemas() -> Json:
    schemas = _components([*SENT, *_REQUESTS])
    for struct in SENT:
        schemas[name_of(struct)] = schemas.pop(struct.__name__) | {"title": name_of(struct)}
    return _of_worlds() | schemas | _components([*RECEIVED, *_REPLIES])


def _of_worlds() -> Json:
    own = [struct for struct in (*WORLD_SENT, *WORLD_RECEIVED) if struct not in (*SENT, *RECEIVED)]
    schemas = _components([*own, *_WORLD_BODIES])
    for struct in own:
        schemas[name_of(struct)] = schemas.pop(struct.__name__) | {"title": name_of(struct)}
    return schemas


def for_draft_7(schema: Any) -> Any:
    """AsyncAPI's dialect spells a tuple the older way."""
    if isinstance(schema, list):
        return [for_draft_7(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "prefixItems" in schema:
        schema = {**schema, "items": schema["prefixItems"], "additionalItems": False}
    return {key: for_draft_7(value) for key, value in schema.items() if key != "prefixItems"}


def _components(structs: Sequence[type]) -> Json:
    _, components = schema_components(structs, ref_template="#/components/schemas/{name}")
    plain: Json = json.loads(json.dumps(components))
    return plain
