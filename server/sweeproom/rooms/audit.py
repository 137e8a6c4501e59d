"""The audit log: a JSON line for each thing that an operator may have to answer for."""

import asyncio
import json
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import BoundedSemaphore
from typing import Literal, TextIO

from sweeproom import clock
from sweeproom.rooms.seats.events import Banned, Hosted, Seat, Unbanned, Unseated
from sweeproom.rooms.seats.roster import Roster

logger = logging.getLogger("sweeproom")

Event = Literal[
    "room_created",
    "room_deleted",
    "kick",
    "ban",
    "unban",
    "host_changed",
    "password_refused",
    "result_removed",
    "server_ban",
    "server_unban",
]

_MOST_WAITING = 100_000  # lines
_CLOSING_SECONDS = 0.5


class AuditLog:
    """Written on a thread, so that a slow disk stalls no game. With no path it does nothing."""

    def __init__(self, path: str) -> None:
        self.is_on = bool(path)
        self._path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 (as for the store)
        self._thread: ThreadPoolExecutor | None = None
        self._space = BoundedSemaphore(_MOST_WAITING)
        self._failing = False
        if path:
            try:
                self._open().close()
            except OSError as error:
                raise ValueError(
                    f"Bad option: `audit_log` {path!r} cannot be written: {error.strerror}."
                ) from None

    def write(self, event: Event, **fields: object) -> None:
        if not self.is_on:
            return
        if not self._space.acquire(blocking=False):
            self._fail("its disk is not answering")
            return
        known = {name: value for name, value in fields.items() if value is not None}
        # All ASCII, so a name can neither break the line nor drive a terminal.
        line = json.dumps(
            {"at": clock.now(), "event": event, **known}, separators=(",", ":"), default=str
        )
        self._thread = self._thread or ThreadPoolExecutor(1, thread_name_prefix="sweeproom-audit")
        self._thread.submit(self._append, line)

    def on_stored(self, room: str, state: Roster, events: Sequence[object]) -> None:
        gone = {event.seat.id: event.seat for event in events if isinstance(event, Unseated)}

        def who(id: str) -> dict[str, object]:
            return _described(id, state.seats.get(id) or gone.get(id))

        for event in events:
            match event:
                case Unseated(kicked=True):
                    self.write("kick", room=room, by=who(event.cause.by), seat=who(event.seat.id))
                case Banned():
                    self.write("ban", room=room, by=who(event.cause.by), seat=who(event.seat))
                case Unbanned():
                    self.write("unban", room=room, by=who(event.cause.by))
                case Hosted():
                    by = who(event.cause.by)
                    self.write("host_changed", room=room, by=by, seat=who(event.seat))

    async def close(self) -> None:
        thread, self._thread = self._thread, None
        if thread:
            with suppress(TimeoutError):
                written = asyncio.wrap_future(thread.submit(lambda: None))
                await asyncio.wait_for(written, _CLOSING_SECONDS)
            thread.shutdown(wait=False)

    def _open(self) -> TextIO:
        # Only for its owner, as a room's id is its key.
        return open(self._path, "a", opener=lambda path, flags: os.open(path, flags, 0o600))

    def _append(self, line: str) -> None:
        try:
            with self._open() as file:  # each time, so that rotating it needs no signal
                file.write(f"{line}\n")
            self._failing = False
        except OSError as error:
            self._fail(error.strerror)
        finally:
            self._space.release()

    def _fail(self, cause: str | None) -> None:
        if not self._failing:
            self._failing = True
            logger.error("The audit log %s is losing lines: %s.", self._path, cause)


def _described(id: str, seat: Seat | None) -> dict[str, object]:
    return {"id": id, "name": seat and seat.name, "identity": seat and seat.identity}
