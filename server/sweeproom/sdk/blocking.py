"""Running an async seat on a thread of its own, for `sweeproom.sync`."""

import atexit
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, ExitStack
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from anyio.from_thread import start_blocking_portal

from sweeproom.errors import SweeproomError
from sweeproom.sdk.hosting import Hosting
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.talking import Talking

P = ParamSpec("P")
T = TypeVar("T")
E = TypeVar("E")


def blocking(
    method: Callable[Concatenate[Any, P], Awaitable[T]],
) -> Callable[Concatenate["Blocking[Any]", P], T]:
    @wraps(method)
    def call(self: "Blocking[Any]", /, *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = self._run(partial(method, self._seat, *args, **kwargs))
        return result

    return call


class Blocking(Generic[E]):
    def __init__(self, joining: AbstractAsyncContextManager[Talking[E]]) -> None:
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._seat = stack.enter_context(self._portal.wrap_async_context_manager(joining))
            self._stack = stack.pop_all()
        atexit.register(self.close)  # any later, and its thread could not be joined

    chat = blocking(Talking.chat)
    point = blocking(Talking.point)
    cursor = blocking(Talking.cursor)
    rename = blocking(Talking.rename)
    leave = blocking(Talking.leave)
    wait_until = blocking(Talking.wait_until)
    kick = blocking(Hosting.kick)
    lock = blocking(Hosting.lock)
    ban_reach = blocking(Hosting.ban_reach)
    unban = blocking(Hosting.unban)
    mute = blocking(Hosting.mute)
    rules = blocking(Hosting.rules)
    transfer = blocking(Hosting.transfer)
    make_host = blocking(Hosting.make_host)
    set_role = blocking(Hosting.set_role)
    ask = blocking(Hosting.ask)

    @property
    def connected(self) -> bool:
        return self._seat.connected

    @property
    def connection_error(self) -> SweeproomError | None:
        return self._seat.connection_error

    @property
    def link(self) -> RoomLink:
        return self._seat.link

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
