"""The client for plain scripts and the REPL: the async one, run on a thread of its own."""

import atexit
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, ExitStack
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar

from anyio.from_thread import start_blocking_portal

from sweeproom.errors import SweeproomError
from sweeproom.events import Event
from sweeproom.sdk import room as live
from sweeproom.sdk.links import RoomLink

__all__ = ["Room", "connect", "create_room"]

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[live.Room, P], Awaitable[T]],
) -> Callable[Concatenate["Room", P], T]:
    @wraps(method)
    def call(self: "Room", /, *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = self._run(partial(method, self._room, *args, **kwargs))
        return result

    return call


# For a type checker it has the mirror's attributes; at run time they are looked up on the room.
if TYPE_CHECKING:
    from sweeproom.sdk.mirror import Mirror as _Attributes
else:
    _Attributes = object


class Room(_Attributes):
    """Has the attributes and methods of `sweeproom.Room`, with no `await`."""

    def __init__(self, joining: AbstractAsyncContextManager[live.Room]) -> None:
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._room = stack.enter_context(self._portal.wrap_async_context_manager(joining))
            self._stack = stack.pop_all()
        atexit.register(self.close)  # any later, and its thread could not be joined

    reveal = _blocking(live.Room.reveal)
    flag = _blocking(live.Room.flag)
    chord = _blocking(live.Room.chord)
    restart = _blocking(live.Room.restart)
    hint = _blocking(live.Room.hint)
    chat = _blocking(live.Room.chat)
    point = _blocking(live.Room.point)
    cursor = _blocking(live.Room.cursor)
    rename = _blocking(live.Room.rename)
    leave = _blocking(live.Room.leave)
    kick = _blocking(live.Room.kick)
    lock = _blocking(live.Room.lock)
    ban_reach = _blocking(live.Room.ban_reach)
    unban = _blocking(live.Room.unban)
    mute = _blocking(live.Room.mute)
    rules = _blocking(live.Room.rules)
    make_host = _blocking(live.Room.make_host)
    set_role = _blocking(live.Room.set_role)
    ask = _blocking(live.Room.ask)
    ended_rounds = _blocking(live.Room.ended_rounds)
    summary = _blocking(live.Room.summary)
    moves = _blocking(live.Room.moves)
    board_file = _blocking(live.Room.board_file)
    ping = _blocking(live.Room.ping)
    wait_until = _blocking(live.Room.wait_until)

    @property
    def connected(self) -> bool:
        return self._room.connected

    @property
    def connection_error(self) -> SweeproomError | None:
        return self._room.connection_error

    @property
    def link(self) -> RoomLink:
        return self._room.link

    def close(self) -> None:
        atexit.unregister(self.close)
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Event:
        async def take() -> Event | None:
            return await anext(self._room, None)

        event: Event | None = None if self._room._closed else self._run(take)
        if event is None:
            raise StopIteration
        return event

    def __repr__(self) -> str:
        return repr(self._room)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_"):
                raise AttributeError(name)
            return getattr(self._room, name)

    def _run(self, call: Callable[[], Awaitable[Any]]) -> Any:
        if self._room._ended and self._room._closed:
            raise self._room._ended
        task = self._portal.start_task_soon(call)
        try:
            return task.result()
        finally:
            task.cancel()  # after Ctrl-C, nothing is left waiting


create_room = live.request_room


def connect(
    link: RoomLink | str,
    *,
    name: str | None = None,
    token: str | None = None,
    watch: bool = False,
    cursors: bool = False,
    timeout: float = live.TIMEOUT,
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
