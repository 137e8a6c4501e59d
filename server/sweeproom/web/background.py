"""A server on a thread, for tests and for playing offline."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, NamedTuple

from sweeproom.options import read_options
from sweeproom.web.context import Context
from sweeproom.web.server import Server, listen


class Background(NamedTuple):
    url: str
    context: Context


@contextmanager
def in_background(options: dict[str, Any], port: int = 0) -> Iterator[Background]:
    context = Context(read_options(options))
    ready: Future[None] = Future()
    with listen("127.0.0.1", port) as listener:
        server = Server(context, listener, on_ready=lambda: ready.set_result(None))

        def run() -> None:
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
            ready.result()
            yield Background(url, context)
        finally:
            server.should_exit = True
            thread.join()
