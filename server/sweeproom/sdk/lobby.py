"""What a server shows to anyone: the games to join, and the daily table."""

import asyncio
from collections.abc import Mapping
from urllib.parse import urlencode

from sweeproom.protocol.lobby import DailyTable, LobbyRoom, LobbyRooms
from sweeproom.sdk.http import Credentials, fetch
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


def request_daily_table(
    server: str,
    date: str = "",
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> DailyTable:
    """The best wins on a day's board. `date` is as in 2026-12-25, and by default today."""
    url = f"{api_of(server)}/daily?{urlencode({'date': date})}"
    return fetch(url, DailyTable, timeout, Credentials(headers, password).for_http())


async def daily_table(
    server: str,
    date: str = "",
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> DailyTable:
    """The best wins on a day's board. `date` is as in 2026-12-25, and by default today."""
    return await asyncio.to_thread(
        request_daily_table, server, date, timeout=timeout, headers=headers, password=password
    )
