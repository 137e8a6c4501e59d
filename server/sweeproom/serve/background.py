"""A server on a thread, for tests and for playing offline."""

import asyncio
import socket
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, NamedTuple

from sweeproom.clock import SYSTEM, Clock, use_clock
from sweeproom.options import read_options
from sweeproom.serve.server import Server, listen
from sweeproom.store.memory import MemoryStore
from sweeproom.web.context import Context

_POLL_SECONDS = 0.001


class Background(NamedTuple):
    url: str  # on loopback, whatever the `host`
    context: Context
    loop: asyncio.AbstractEventLoop


class _PromptServer(Server):
    """uvicorn takes each step of a stop at the next tenth of a second, which adds up in tests."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.told_to_stop: Future[None] = Future()

    async def main_loop(self) -> None:
        ticking = asyncio.create_task(super().main_loop())
        told = asyncio.wrap_future(self.told_to_stop)
        await asyncio.wait([ticking, told], return_when=asyncio.FIRST_COMPLETED)
        ticking.cancel()

    async def _stop_serving(self, sockets: list[socket.socket] | None) -> None:
        for server in self.servers:
            server.close()
        state, told = self.server_state, set[Any]()
        while True:
            await asyncio.sleep(_POLL_SECONDS)  # first, as a connection may be half accepted
            if not (state.connections or state.tasks):
                break
            for connection in state.connections - told:
                told.add(connection)
                connection.shutdown()
        await self.lifespan.shutdown()


@contextmanager
def in_background(
    options: dict[str, Any],
    port: int = 0,
    *,
    host: str = "127.0.0.1",
    clock: Clock = SYSTEM,
    after: Background | None = None,
) -> Iterator[Background]:
    """`after` is a server that has stopped, whose rooms this one keeps even if in memory."""
    context = Context(read_options(options))
    store, earlier = context.services.store, after and after.context.services.store
    if isinstance(store, MemoryStore) and isinstance(earlier, MemoryStore):
        store.take_over(earlier)
    ready: Future[asyncio.AbstractEventLoop] = Future()
    with listen(host, port) as listener:
        server = _PromptServer(
            context, listener, lambda: ready.set_result(asyncio.get_running_loop())
        )

        def run() -> None:
            use_clock(clock)
            try:
                server.run()
            except BaseException as error:
                if ready.done():
                    raise
                ready.set_exception(error)

        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=run, name="sweeproom-server", daemon=True)
        thread.start()
        try:
            yield Background(url, context, ready.result())
        finally:
            server.should_exit = True
            server.told_to_stop.set_result(None)
            thread.join()
