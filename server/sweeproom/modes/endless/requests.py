"""What can arrive in a world's inbox. Most of it is the same as for a room."""

from dataclasses import dataclass

from sweeproom.protocol.world import ClientMessage
from sweeproom.rooms.requests import (
    Attendance,
    DoorRequest,
    GetBanReach,
    GetRoom,
    Gossip,
    HttpMessage,
    SocketMessage,
)
from sweeproom.rules.endless.regions import Region


@dataclass(slots=True)
class GetCells(GetRoom):
    region: Region


@dataclass(slots=True)
class GetMap(GetRoom):
    tiles: Region
    level: int


# A plain `GetRoom` asks for the world's totals.
Query = GetCells | GetMap | GetRoom | GetBanReach
Sent = SocketMessage[ClientMessage] | HttpMessage[ClientMessage]
Request = Attendance | Sent | Query | DoorRequest | Gossip
