"""The games that a server lists for anyone to join."""

import asyncio
from collections.abc import Mapping

from sweeproom.protocol.front_door import LobbyRoom, LobbyRooms
from sweeproom.sdk.credentials import Credentials
from sweeproom.sdk.http import fetch
from sweeproom.sdk.joining import TIMEOUT, api_of


def request_lobby(
    server: str,
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> list[LobbyRoom]:
    """The listed rooms and worlds that have someone online, the fullest first."""
    shown = Credentials(headers, password).for_http()
    return fetch(f"{api_of(server)}/lobby", LobbyRooms, timeout, shown).rooms


async def lobby(
    server: str,
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> list[LobbyRoom]:
    """The listed rooms and worlds that have someone online, the fullest first."""
    return await asyncio.to_thread(
        request_lobby, server, timeout=timeout, headers=headers, password=password
    )
