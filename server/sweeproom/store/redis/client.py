"""One connection to Redis, on which all that is waiting goes as one call of `operations.lua`."""

import asyncio
import hashlib
import logging
import secrets
from contextlib import suppress
from importlib.resources import files
from itertools import chain
from time import monotonic
from typing import Any

from redis.exceptions import ConnectionError as Disconnected
from redis.exceptions import NoScriptError, ReadOnlyError

from sweeproom.store.batching import Batcher
from sweeproom.store.interface import FORMAT, UPGRADED, Head, NewerFormat, StoreError
from sweeproom.store.redis.address import Address, command
from sweeproom.store.redis.inspection import inspect

Word = str | bytes | int

logger = logging.getLogger("sweeproom")

_SCRIPT = files("sweeproom.store.redis").joinpath("operations.lua").read_bytes()
_DIGEST = hashlib.sha1(_SCRIPT, usedforsecurity=False).hexdigest()
_MOST_OPERATIONS = 256
_CLOSING_SECONDS = 0.5
_GRACE_SECONDS = 4.0
_CLOSED = "The store was closed."
_SKIP = ("skip", "", 0)


def write_head(head: Head) -> bytes:
    return b"%d-%d" % head


def read_head(text: bytes) -> Head:
    return Head(*map(int, text.split(b"-")))


class ScriptClient:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.node = secrets.token_hex(8)
        self._format = 0  # what it stamps the store with; a reader stamps nothing
        self._connection = address.connection()
        self._connections = 0
        self._grace_until = 0.0
        self._batcher = Batcher[tuple[Word, ...], Any](self._send, _MOST_OPERATIONS)
        self._sending: asyncio.Task[None] | None = None

    async def open(self, only_to_read: bool) -> bool:
        """Stamp the store with this release's format. Returns whether a server has used it."""
        async with self.address.guarded():
            await inspect(self.address, self._connection, only_to_read)
            has_rooms = await command(self._connection, "EXISTS", "sweeproom:visits")
            stamp = await command(self._connection, "GET", "sweeproom:format")
        if stamp and not (stamp.isdigit() and int(stamp) <= FORMAT):
            raise NewerFormat(self.address, stamp.decode(errors="replace"))
        if not only_to_read:
            self._format = FORMAT
            await self.call("stamp", "", FORMAT)
            if has_rooms and stamp and int(stamp) < FORMAT:
                logger.warning(UPGRADED, self.address, int(stamp), FORMAT)
        return bool(stamp or has_rooms)

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self._batcher.drain()
        sending, self._sending = self._sending, None
        if sending and sending.cancel():
            await asyncio.wait([sending])
        self._batcher.complete(StoreError(_CLOSED))
        await self._connection.disconnect(nowait=True)

    def start_grace_period(self) -> None:
        """Take no node for dead for a while, as it may have met the same outage."""
        self._grace_until = monotonic() + _GRACE_SECONDS

    def call(self, operation: str, room: str = "", *arguments: Word) -> asyncio.Future[Any]:
        return self._batcher.submit((operation, room, len(arguments), *arguments))

    def _send(self, operations: list[tuple[Word, ...]]) -> None:
        self._sending = asyncio.create_task(self._complete(operations))

    async def _complete(self, operations: list[tuple[Word, ...]]) -> None:
        replies: list[Any] | StoreError = StoreError(_CLOSED)
        try:
            replies = await self._round_trip(operations)
        except Exception as error:  # whatever it is, no room may be left waiting
            replies = StoreError(str(error) or repr(error))
        finally:
            self._batcher.complete(replies)

    async def _round_trip(self, operations: list[tuple[Word, ...]]) -> list[Any]:
        async with self.address.guarded():
            try:
                replies = await self._run(operations)
            except Disconnected:  # the reply was lost, or the connection had died while idle
                replies = await self._run([_SKIP if op[0] == "say" else op for op in operations])
            if any(isinstance(reply, ReadOnlyError) for reply in replies):
                # A failover has made it a replica, and its name may now lead to the primary.
                await self._connection.disconnect(nowait=True)
        return [self._checked(reply) for reply in replies]

    async def _run(self, operations: list[tuple[Word, ...]]) -> Any:
        if not self._connection.is_connected:
            # A rollback may list seats here that have left. Under a new identity, they expire.
            self._connections += 1
            self.start_grace_period()
        identity, in_grace = f"{self.node}.{self._connections}", monotonic() < self._grace_until
        words = 0, identity, int(in_grace), self._format, *chain.from_iterable(operations)
        try:
            return await command(self._connection, "EVALSHA", _DIGEST, *words)
        except NoScriptError:
            return await command(self._connection, "EVAL", _SCRIPT, *words)

    def _checked(self, reply: object) -> object | StoreError:
        return self.address.failure(reply) if isinstance(reply, Exception) else reply
