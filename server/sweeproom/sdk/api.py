"""The calls that need no seat. They block, and the async client runs them on a thread."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, TypeVar, Unpack
from urllib.parse import urlencode

import msgspec

from sweeproom.protocol.lobby import DailyTable, LobbyRoom, LobbyRooms, Redemption
from sweeproom.protocol.players import NewPlayer, PlayerKey
from sweeproom.protocol.replies import RoomCreated
from sweeproom.rules.board.grid import Cell
from sweeproom.sdk.client import given
from sweeproom.sdk.http import Credentials, fetch, to_json
from sweeproom.sdk.links import RoomLink, WorldLink

L = TypeVar("L", bound=RoomLink)

TIMEOUT = 30.0


class SeriesSettings(TypedDict, total=False):
    races: int | None
    pause: float | None
    final: int


class Settings(TypedDict, total=False):
    preset: str
    rows: int
    cols: int
    mines: int
    board: str | Sequence[str] | Sequence[Sequence[str | int]]
    start: Cell | None
    lives: int | None
    seed: str | int | None
    no_guess: bool
    hints: bool
    mode: str
    teams: int | None
    countdown: float
    freeze: float
    time_limit: float | None
    cutoff: float | None
    open_view: bool
    series: SeriesSettings | None


class WorldSettings(TypedDict, total=False):
    id: str | None
    density: float
    freeze: float
    seed: str | int | None
    strict: bool
    slow: float
    listed: bool
    title: str


def create_room(
    server: str,
    *,
    id: str | None = None,
    timeout: float = TIMEOUT,
    strict: bool = False,
    slow: float = 0,
    listed: bool = False,
    title: str = "",
    daily: bool = False,
    date: str | None = None,
    practice: bool = False,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
    **settings: Unpack[Settings],
) -> RoomLink:
    """Create a room on the server at this address."""
    rules = {"strict": strict, "slow": slow, "listed": listed, "title": title}
    rules |= {"daily": daily, "practice": practice}
    body = {**settings, **rules, **given(date=date), "id": id}
    return _create(RoomLink, server, body, timeout, Credentials(headers, password, player))


def create_world(
    server: str,
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
    **settings: Unpack[WorldSettings],
) -> WorldLink:
    """Create a world on the server at this address."""
    credentials = Credentials(headers, password, player)
    return _create(WorldLink, server, given(**settings), timeout, credentials)


def lobby(
    server: str,
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
) -> list[LobbyRoom]:
    """The listed rooms and worlds that have someone online, the fullest first."""
    credentials = Credentials(headers, password, player).for_http()
    return fetch(f"{root_of(server)}/lobby", LobbyRooms, timeout, credentials).rooms


def daily_table(
    server: str,
    date: str = "",
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
) -> DailyTable:
    """The best wins on a day's board. `date` is as in 2026-12-25, and by default UTC's today."""
    url = f"{root_of(server)}/daily?{urlencode({'date': date})}"
    return fetch(url, DailyTable, timeout, Credentials(headers, password, player).for_http())


def create_player(
    server: str,
    name: str | None = None,
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
) -> PlayerKey:
    """Make a player. Keep its `key`, since the server cannot give it again."""
    url, body = f"{root_of(server)}/players", msgspec.json.encode(NewPlayer(name))
    return fetch(url, PlayerKey, timeout, Credentials(headers, password).for_http(), body)


def redeem_link(
    server: str,
    code: str,
    *,
    timeout: float = TIMEOUT,
    headers: Mapping[str, str] | None = None,
    password: str | None = None,
    player: str | None = None,
) -> PlayerKey:
    """Trade another device's code for a key to its player. `player` is merged into that one."""
    url, body = f"{root_of(server)}/me/links/redeem", msgspec.json.encode(Redemption(code))
    return fetch(url, PlayerKey, timeout, Credentials(headers, password, player).for_http(), body)


def _create(
    kind: type[L], server: str, body: dict[str, Any], timeout: float, credentials: Credentials
) -> L:
    url = f"{root_of(server)}/{kind.kind}s"
    made = fetch(url, RoomCreated, timeout, credentials.for_http(), to_json(body))
    link = kind.parse(made.url)
    link.token = made.token
    return link


def root_of(server: str) -> str:
    if not server.startswith(("http://", "https://")):
        raise ValueError(
            f"The server's address must start with http:// or https://, not {server!r}."
        )
    return f"{server.rstrip('/')}/api"
