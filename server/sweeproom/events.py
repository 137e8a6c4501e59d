"""What the Python client returns and yields: the protocol's messages, as typed structs."""

from msgspec import Struct

from sweeproom.protocol.lobby import (
    DailyAttempt,
    DailyResult,
    DailyTable,
    DailyTries,
    LobbyRoom,
    SeatCode,
)
from sweeproom.protocol.outgoing import (
    Ack,
    Chat,
    Cursors,
    Error,
    Hint,
    Laying,
    Notice,
    Player,
    Point,
    Pong,
    Race,
    Round,
    Seat,
    Update,
    Welcome,
)
from sweeproom.protocol.outgoing import Room as Lock
from sweeproom.protocol.players import (
    Best,
    Device,
    Game,
    GamesPage,
    Me,
    PlayerKey,
    Record,
    Records,
    VisitedRoom,
)
from sweeproom.protocol.race import (
    RaceState,
    SeatCreated,
    SeriesResults,
    SeriesRow,
    SeriesState,
    Standing,
    TeamState,
)
from sweeproom.protocol.replies import BanReach, EndedRound, ListedRound, MineHit, Tally
from sweeproom.protocol.world import Hint as WorldHint
from sweeproom.protocol.world import Score, Spawn, View, WorldInfo, WorldMap
from sweeproom.protocol.world import Update as WorldUpdate
from sweeproom.protocol.world import Welcome as WorldWelcome

__all__ = [
    "Ack",
    "BanReach",
    "Best",
    "Chat",
    "Cursors",
    "DailyAttempt",
    "DailyResult",
    "DailyTable",
    "DailyTries",
    "Device",
    "EndedRound",
    "Error",
    "Event",
    "Game",
    "GamesPage",
    "Hint",
    "Laying",
    "ListedRound",
    "LobbyRoom",
    "Lock",
    "Me",
    "MineHit",
    "Missed",
    "Notice",
    "Player",
    "PlayerKey",
    "Point",
    "Pong",
    "Race",
    "RaceState",
    "Record",
    "Records",
    "Round",
    "Score",
    "Seat",
    "SeatCode",
    "SeatCreated",
    "SeriesResults",
    "SeriesRow",
    "SeriesState",
    "Spawn",
    "Standing",
    "Tally",
    "TeamState",
    "Update",
    "View",
    "VisitedRoom",
    "Welcome",
    "WorldEvent",
    "WorldHint",
    "WorldInfo",
    "WorldMap",
    "WorldUpdate",
    "WorldWelcome",
]


class Missed(Struct):
    """Events that were dropped because nobody took them in time. The mirror has them all."""

    count: int

    @property
    def type(self) -> str:
        return "missed"


Event = (
    Welcome
    | Update
    | Round
    | Player
    | Lock
    | Chat
    | Point
    | Cursors
    | Hint
    | Laying
    | Race
    | Notice
    | Error
    | Missed
)
WorldEvent = (
    WorldWelcome
    | WorldUpdate
    | WorldHint
    | Player
    | Lock
    | Chat
    | Point
    | Cursors
    | Notice
    | Error
    | Missed
)
