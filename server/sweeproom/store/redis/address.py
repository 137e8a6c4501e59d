"""Reaching the server that a redis:// address names, without ever repeating its password."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError

from sweeproom.store.interface import StoreError

TIMEOUT = 5.0  # seconds

_FIXED: dict[str, Any] = {
    "protocol": 2,
    "decode_responses": False,
    "retry": Retry(NoBackoff(), 0),  # only the caller knows what is safe to send twice
    "socket_timeout": None,
}
_SHAPE = (
    "A Redis address looks like redis://[USER][:PASSWORD@]HOST[:PORT][/DB][?OPTION=…], with "
    "redis-py's options or durability=relaxed. "
    "In a password, write / ? # and % as %2F %3F %23 and %25."
)


class Address:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            # An @ past the host means that a password was cut short, and read as something else.
            cut_short = "@" in parts.path + parts.query + parts.fragment
            if cut_short or not parts.hostname or not re.fullmatch(r"/?\d*/?", parts.path):
                raise ValueError
            given: dict[str, Any] = dict(parse_url(url))
            durability = given.pop("durability", None)
            if durability not in (None, "relaxed"):
                raise ValueError
            self.is_relaxed = bool(durability)
            self._pool = ConnectionPool(**{**given, **_FIXED})
            self.connection()
        except (ValueError, TypeError, RedisError):  # their texts may quote the password
            raise ValueError(f"The store's address is not valid. {_SHAPE}") from None
        options = self._pool.connection_kwargs
        self._password = options.get("password")
        self._name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}/{options.get('db', 0)}"

    def __str__(self) -> str:
        return self._name

    def connection(self) -> AbstractConnection:
        """It connects at its first command, and again after any failure."""
        connection: AbstractConnection = self._pool.make_connection()  # type: ignore[no-untyped-call]
        return connection

    @asynccontextmanager
    async def guarded(self) -> AsyncIterator[None]:
        """Turn any failure or long wait into a StoreError."""
        try:
            async with asyncio.timeout(TIMEOUT):
                yield
        except TimeoutError:
            raise StoreError(f"The store {self} did not answer in {TIMEOUT:g} s.") from None
        except AuthenticationError:
            raise StoreError(f"The store {self} wants another user name or password.") from None
        except (RedisError, OSError) as error:
            raise self.failure(error) from None

    def failure(self, error: Exception) -> StoreError:
        cause = " ".join(str(error).split()).rstrip(".")
        if self._password:  # Redis quotes the arguments of a command that it does not know
            cause = cause.replace(self._password, "…")
        return StoreError(f"The store {self} failed: {cause}.")


async def command(connection: AbstractConnection, *words: str | bytes | int) -> Any:
    await connection.send_command(*words)
    return await connection.read_response()


def pairs(flat: list[bytes]) -> Iterator[tuple[bytes, bytes]]:
    return zip(flat[::2], flat[1::2], strict=True)
