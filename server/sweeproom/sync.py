"""The client for plain scripts and the REPL: the async one, run on a thread of its own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sweeproom.events import Event, WorldEvent
from sweeproom.sdk import room as live
from sweeproom.sdk import world as live_world
from sweeproom.sdk.blocking import Blocking, blocking
from sweeproom.sdk.joining import TIMEOUT
from sweeproom.sdk.links import RoomLink, WorldLink
from sweeproom.sdk.lobby import request_daily_table, request_lobby

__all__ = [
    "Room",
    "World",
    "connect",
    "connect_world",
    "create_room",
    "create_world",
    "daily_table",
    "lobby",
]

# For a type checker each has its mirror's attributes; at run time they are looked up on the seat.
if TYPE_CHECKING:
    from sweeproom.sdk.mirror import Mirror as _RoomAttributes
    from sweeproom.sdk.world_mirror import WorldMirror as _WorldAttributes
else:
    _RoomAttributes = _WorldAttributes = object


class Room(Blocking[Event], _RoomAttributes):
    """Has the attributes and methods of `sweeproom.Room`, with no `await`."""

    reveal = blocking(live.Room.reveal)
    flag = blocking(live.Room.flag)
    chord = blocking(live.Room.chord)
    restart = blocking(live.Room.restart)
    hint = blocking(live.Room.hint)
    ended_rounds = blocking(live.Room.ended_rounds)
    summary = blocking(live.Room.summary)
    moves = blocking(live.Room.moves)
    board_file = blocking(live.Room.board_file)
    start = blocking(live.Room.start)
    choose_team = blocking(live.Room.choose_team)
    follow = blocking(live.Room.follow)
    add_seat = blocking(live.Room.add_seat)
    add_bot = blocking(live.Room.add_bot)
    boards = blocking(live.Room.boards)
    wait_for_opening = blocking(live.Room.wait_for_opening)
    wait_to_move = blocking(live.Room.wait_to_move)
    wait_for_finish = blocking(live.Room.wait_for_finish)
    ping = blocking(live.Room.ping)


class World(Blocking[WorldEvent], _WorldAttributes):
    """Has the attributes and methods of `sweeproom.World`, with no `await`."""

    reveal = blocking(live_world.World.reveal)
    flag = blocking(live_world.World.flag)
    chord = blocking(live_world.World.chord)
    hint = blocking(live_world.World.hint)
    view = blocking(live_world.World.view)
    look_at = blocking(live_world.World.look_at)
    spawn = blocking(live_world.World.spawn)
    cells = blocking(live_world.World.cells)
    map = blocking(live_world.World.map)
    totals = blocking(live_world.World.totals)
    ping = blocking(live_world.World.ping)


create_room = live.request_room
create_world = live_world.request_world
lobby = request_lobby
daily_table = request_daily_table


def connect(
    link: RoomLink | str,
    *,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    cursors: bool = False,
    timeout: float = TIMEOUT,
    reconnect: bool = True,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> Room:
    """As `sweeproom.connect`. Use it in a `with` block, or call `close`."""
    return Room(
        live.connect(
            link,
            name=name,
            token=token,
            watch=watch,
            cursors=cursors,
            timeout=timeout,
            reconnect=reconnect,
            headers=headers,
            password=password,
        )
    )


def connect_world(
    link: WorldLink | str,
    *,
    size: int = live_world.SIZE,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    cursors: bool = False,
    timeout: float = TIMEOUT,
    reconnect: bool = True,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> World:
    """As `sweeproom.connect_world`. Use it in a `with` block, or call `close`."""
    return World(
        live_world.connect_world(
            link,
            size=size,
            name=name,
            token=token,
            watch=watch,
            cursors=cursors,
            timeout=timeout,
            reconnect=reconnect,
            headers=headers,
            password=password,
        )
    )
