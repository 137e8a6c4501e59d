"""Creating a room or a world, and taking a seat in it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import msgspec

from sweeproom.protocol.lobby import MovedSeat, Redemption
from sweeproom.protocol.replies import RoomCreated
from sweeproom.sdk.http import Credentials, fetch
from sweeproom.sdk.links import RoomLink
from sweeproom.sdk.session import Session

L = TypeVar("L", bound=RoomLink)
S = TypeVar("S", bound=Session)

TIMEOUT = 30.0


def api_of(server: str) -> str:
    if not server.startswith(("http://", "https://")):
        raise ValueError(
            f"The server's address must start with http:// or https://, not {server!r}."
        )
    return f"{server.rstrip('/')}/api"


def create(
    kind: type[L], server: str, body: dict[str, Any], timeout: float, credentials: Credentials
) -> L:
    url = f"{api_of(server)}/{kind.kind}s"
    made = fetch(url, RoomCreated, timeout, credentials.for_http(), msgspec.json.encode(body))
    link = kind.parse(made.url)
    link.token = made.token
    return link


@asynccontextmanager
async def join(
    kind: type[S],
    link: RoomLink,
    query: dict[str, Any],
    token: str | None,
    timeout: float,
    reconnect: bool,
    credentials: Credentials,
) -> AsyncIterator[S]:
    """A link with the host's token seats one connection at a time as the host."""
    if link.code and not token:
        token = await asyncio.to_thread(_redeem, link, link.code, timeout, credentials)
    watch = query["watch"] or link.watch
    hosting = bool(link.token and not (token or watch or link._hosting))
    query = {"batch": 1, **query, "watch": int(watch)}
    session = kind(link, query, link.token if hosting else token, timeout, reconnect, credentials)
    link._hosting |= hosting
    try:
        await session._open()
        try:
            yield session
        finally:
            await session._close()
    finally:
        link._hosting &= not hosting


def _redeem(link: RoomLink, code: str, timeout: float, credentials: Credentials) -> str:
    url, body = f"{link.api_url}/transfers/redeem", msgspec.json.encode(Redemption(code))
    return fetch(url, MovedSeat, timeout, credentials.for_http(), body).token
