"""uvicorn's HTTP protocol, with the limits that it lacks: on time, headers and pipelining."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from sweeproom.options import KIB
from sweeproom.serve.upgrades import UpgradingHttp
from sweeproom.web.context import Context
from sweeproom.web.sizes import readable_size

_MOST_HEAD_BYTES = 64 * KIB
_MOST_PIPELINED = 32
_LEAST_PROGRESS = 8 * KIB  # in each `request_seconds`, for a body or a response that is under way


class HttpProtocol(UpgradingHttp):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        app: Any = self.config.app
        self._context: Context = app.state.context
        self._head_bytes = 0  # of headers or trailers: since the last byte of a body
        self._running: RequestResponseCycle | None = None
        self._progress = 0
        self._unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()
        self._context.connections.wait(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._running:  # uvicorn tells only the last of several pipelined requests
            self._running.disconnected = True
            self._running.message_event.set()
            self._running = None
        super().connection_lost(exc)
        self._watchdog.cancel()
        self._context.connections.stop_waiting(self.transport)
        self._context.backlogs.clear(self.transport)

    def handle_websocket_upgrade(self) -> None:
        self._watchdog.cancel()
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _MOST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over {readable_size(_MOST_HEAD_BYTES)}.")

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            raise OverflowError  # the parser turns this into a 400
        self._head_bytes = 0
        self._progress += _LEAST_PROGRESS
        self._context.connections.wait(self.transport)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        self._progress += len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._progress += _LEAST_PROGRESS
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unsent = self.transport.get_write_buffer_size()
        self._context.backlogs.note(self.transport, self, self._unsent)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._context.backlogs.clear(self.transport)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        super()._start_asgi_task(cycle, app)

    def _watch(self) -> None:
        self._watchdog = self.loop.call_later(self._context.options.request_seconds, self._check)

    def _check(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        progress = self._progress + max(self._unsent - unsent, 0)
        self._progress, self._unsent = 0, unsent
        cycle = self.cycle
        our_turn = cycle and not (cycle.more_body or cycle.response_complete or unsent)
        if our_turn or progress >= _LEAST_PROGRESS:
            self._watch()
        else:
            self._context.connections.drop(self.transport, "slow_request")
