"""The client for plain scripts and the REPL: the async one, run on a thread of its own."""

import atexit
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, ExitStack
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from anyio.from_thread import start_blocking_portal

from sweeproom.errors import SweeproomError
from sweeproom.events import Event, WorldEvent
from sweeproom.sdk import room as live
from sweeproom.sdk import world as live_world
from sweeproom.sdk.api import (
    create_player,
    create_room,
    create_world,
    daily_table,
    lobby,
    redeem_link,
)
from sweeproom.sdk.client import Client
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.profile import BlockingProfile as Profile

__all__ = [
    "Profile",
    "Room",
    "World",
    "connect",
    "connect_world",
    "create_player",
    "create_room",
    "create_world",
    "daily_table",
    "lobby",
    "redeem_link",
]

# For a type checker each has its mirror's attributes; at run time they are looked up on the seat.
if TYPE_CHECKING:
    from sweeproom.sdk.room_mirror import RoomMirror as _RoomAttributes
    from sweeproom.sdk.world_mirror import WorldMirror as _WorldAttributes
else:
    _RoomAttributes = _WorldAttributes = object

P = ParamSpec("P")
T = TypeVar("T")
E = TypeVar("E")


def _blocking(
    method: Callable[Concatenate[Any, P], Awaitable[T]],
) -> Callable[Concatenate["_Blocking[Any]", P], T]:
    @wraps(method)
    def call(self: "_Blocking[Any]", /, *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = self._run(partial(method, self._seat, *args, **kwargs))
        return result

    return call


class _Blocking(Generic[E]):
    def __init__(self, connection: AbstractAsyncContextManager[Client[E]]) -> None:
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._seat = stack.enter_context(self._portal.wrap_async_context_manager(connection))
            self._stack = stack.pop_all()
        atexit.register(self.close)  # any later, and its thread could not be joined

    chat = _blocking(Client.chat)
    point = _blocking(Client.point)
    cursor = _blocking(Client.cursor)
    rename = _blocking(Client.rename)
    leave = _blocking(Client.leave)
    wait_until = _blocking(Client.wait_until)
    expect = _blocking(Client.expect)
    kick = _blocking(Client.kick)
    lock = _blocking(Client.lock)
    ban_reach = _blocking(Client.ban_reach)
    unban = _blocking(Client.unban)
    mute = _blocking(Client.mute)
    rules = _blocking(Client.rules)
    transfer = _blocking(Client.transfer)
    make_host = _blocking(Client.make_host)
    set_role = _blocking(Client.set_role)
    ask = _blocking(Client.ask)

    @property
    def connected(self) -> bool:
        return self._seat.connected

    @property
    def connection_error(self) -> SweeproomError | None:
        return self._seat.connection_error

    @property
    def link(self) -> RoomLink:
        return self._seat.link

    def outlive_key(self) -> None:
        self._seat.outlive_key()

    def close(self) -> None:
        atexit.unregister(self.close)
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> E:
        async def take() -> E | None:
            return await anext(self._seat, None)

        event: E | None = None if self._seat._closed else self._run(take)
        if event is None:
            raise StopIteration
        return event

    def __repr__(self) -> str:
        return repr(self._seat)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)
            return getattr(self._seat, name)

    def _run(self, call: Callable[[], Awaitable[Any]]) -> Any:
        if self._seat._ended and self._seat._closed:
            raise self._seat._ended
        task = self._portal.start_task_soon(call)
        try:
            return task.result()
        finally:
            task.cancel()  # after Ctrl-C, nothing is left waiting


class Room(_Blocking[Event], _RoomAttributes):
    """Has the attributes and methods of `sweeproom.Room`, with no `await`."""

    reveal = _blocking(live.Room.reveal)
    flag = _blocking(live.Room.flag)
    chord = _blocking(live.Room.chord)
    restart = _blocking(live.Room.restart)
    hint = _blocking(live.Room.hint)
    ended_rounds = _blocking(live.Room.ended_rounds)
    summary = _blocking(live.Room.summary)
    moves = _blocking(live.Room.moves)
    board_file = _blocking(live.Room.board_file)
    start = _blocking(live.Room.start)
    finish = _blocking(live.Room.finish)
    ready = _blocking(live.Room.ready)
    tries = _blocking(live.Room.tries)
    choose_team = _blocking(live.Room.choose_team)
    follow = _blocking(live.Room.follow)
    add_seat = _blocking(live.Room.add_seat)
    add_bot = _blocking(live.Room.add_bot)
    boards = _blocking(live.Room.boards)
    wait_for_opening = _blocking(live.Room.wait_for_opening)
    wait_to_move = _blocking(live.Room.wait_to_move)
    wait_for_finish = _blocking(live.Room.wait_for_finish)
    wait_for_series = _blocking(live.Room.wait_for_series)
    series_results = _blocking(live.Room.series_results)
    series_csv = _blocking(live.Room.series_csv)
    ping = _blocking(live.Room.ping)


class World(_Blocking[WorldEvent], _WorldAttributes):
    """Has the attributes and methods of `sweeproom.World`, with no `await`."""

    reveal = _blocking(live_world.World.reveal)
    flag = _blocking(live_world.World.flag)
    chord = _blocking(live_world.World.chord)
    hint = _blocking(live_world.World.hint)
    view = _blocking(live_world.World.view)
    look_at = _blocking(live_world.World.look_at)
    spawn = _blocking(live_world.World.spawn)
    cells = _blocking(live_world.World.cells)
    map = _blocking(live_world.World.map)
    totals = _blocking(live_world.World.totals)
    ping = _blocking(live_world.World.ping)


def _connector(
    kind: Callable[[AbstractAsyncContextManager[Any]], T],
    connect: Callable[P, AbstractAsyncContextManager[Any]],
) -> Callable[P, T]:
    @wraps(connect, assigned=("__name__", "__qualname__"))
    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        """As its namesake in `sweeproom`. Use it in a `with` block, or call `close`."""
        return kind(connect(*args, **kwargs))

    return call


connect = _connector(Room, live.connect)
connect_world = _connector(World, live_world.connect_world)
