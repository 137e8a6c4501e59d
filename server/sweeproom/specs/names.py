"""What the specs describe, and the name of each, which generated code takes over."""

from typing import Any, get_args

from sweeproom.formats.board import BoardFile, Format
from sweeproom.protocol import admin, incoming, lobby, outgoing, players, race, replies, world
from sweeproom.protocol.settings import NewRoom
from sweeproom.rules.board.grid import Cell, Run

UNIONS: dict[Any, str] = {
    incoming.Message: "ClientMessage",
    outgoing.AnyMessage: "ServerMessage",
    world.ClientMessage: "WorldClientMessage",
    world.ServerMessage: "WorldServerMessage",
}
# Without a name, a generator makes one up for each field that has such a type.
ALIASES: dict[str, Any] = {
    "Action": outgoing.Action,
    "BanCover": replies.BanCover,
    "BestKind": players.BestKind,
    "Cell": Cell,
    "CertainKind": world.CertainKind,
    "Format": Format,
    "Help": players.Help,
    "HintKind": outgoing.HintKind,
    "HitCause": replies.HitCause,
    "Phase": race.Phase,
    "Preset": players.Preset,
    "Result": replies.Result,
    "Role": outgoing.Role,
    "Run": Run,
    "SeriesPhase": race.SeriesPhase,
    "Speed": incoming.Speed,
    "Status": outgoing.Status,
}
REQUESTS = (
    NewRoom,
    world.NewWorld,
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
REPLIES = (
    replies.Ok,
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
    world.WorldInfo,
    world.WorldCells,
    world.WorldMap,
    world.WorldsPage,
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
_WORLDS_OWN = set(get_args(world.ServerMessage)) - set(get_args(outgoing.AnyMessage))


def is_request(struct: type) -> bool:
    return issubclass(struct, incoming.Incoming) or struct in REQUESTS


def name_of(kind: Any) -> str:
    """Both directions have a `Chat`, so what a client sends is `SendChat`.

    Rooms and worlds both have an `Update`, so the latter is `WorldUpdate`.
    """
    if kind in UNIONS:
        return UNIONS[kind]
    if issubclass(kind, incoming.Incoming):
        return f"Send{kind.__name__}"
    return f"World{kind.__name__}" if kind in _WORLDS_OWN else str(kind.__name__)
