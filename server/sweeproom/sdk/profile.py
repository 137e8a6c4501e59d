"""A player's own record: history, name, preferences and devices."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import quote, urlencode

import msgspec

from sweeproom.protocol.lobby import SeatCode
from sweeproom.protocol.players import Device, Devices, GamesPage, Me, Records
from sweeproom.sdk import api
from sweeproom.sdk.client import given
from sweeproom.sdk.http import Credentials, fetch
from sweeproom.sdk.tasks import in_thread

P = ParamSpec("P")
T = TypeVar("T")


class _Caller:
    def __init__(
        self,
        server: str,
        player: str | None = None,
        *,
        timeout: float = api.TIMEOUT,
        headers: Mapping[str, str] | None = None,
        password: str | None = None,
    ) -> None:
        """`player` is a key. A site's login goes in `headers` instead."""
        self._url = f"{api.root_of(server)}/me"
        self._timeout = timeout
        self._headers = Credentials(headers, password, player).for_http()

    def __repr__(self) -> str:
        return f"<Profile at {self._url}>"

    def _call(self, method: str, path: str, reply: type[T], body: object = None) -> T:
        data = None if body is None else msgspec.json.encode(body)
        return fetch(self._url + path, reply, self._timeout, self._headers, data, method)


class BlockingProfile(_Caller):
    """What a server knows of one player. It holds no connection, so it needs no closing."""

    def me(self) -> Me:
        return self._call("GET", "", Me)

    def rename(self, name: str) -> Me:
        """Their seats that are online are renamed too."""
        return self._call("PATCH", "", Me, {"name": name})

    def set_prefs(self, prefs: Mapping[str, Any]) -> Me:
        """They are replaced whole, and the page keeps its settings there."""
        return self._call("PATCH", "", Me, {"prefs": dict(prefs)})

    def add_records(self, records: Records) -> Me:
        """Carry over bests and a streak that were kept elsewhere."""
        return self._call("POST", "/records", Me, records)

    def games(self, before: str | None = None, limit: int | None = None) -> GamesPage:
        """The newest first. Give a page's `next` as `before` for the one after it."""
        query = urlencode(given(before=before, limit=limit))
        return self._call("GET", f"/games?{query}", GamesPage)

    def games_csv(self) -> bytes:
        return self._call("GET", "/games.csv", bytes)

    def link(self) -> SeatCode:
        """A code that makes another device this player, by its `url` or by `redeem_link`."""
        return self._call("POST", "/links", SeatCode)

    def devices(self) -> list[Device]:
        return self._call("GET", "/devices", Devices).devices

    def end_device(self, device: Device | str) -> None:
        """Its key stops working, and its sockets are closed."""
        id = device if isinstance(device, str) else device.id
        self._call("DELETE", f"/devices/{quote(id, safe='')}", type(None))

    def delete(self) -> None:
        """Every key and the whole history go, for good."""
        self._call("DELETE", "", type(None))


def _threaded(
    method: Callable[Concatenate[Any, P], T],
) -> Callable[Concatenate[_Caller, P], Coroutine[Any, Any, T]]:
    return in_thread(method)


class Profile(_Caller):
    """What a server knows of one player. It holds no connection, so it needs no closing."""

    me = _threaded(BlockingProfile.me)
    rename = _threaded(BlockingProfile.rename)
    set_prefs = _threaded(BlockingProfile.set_prefs)
    add_records = _threaded(BlockingProfile.add_records)
    games = _threaded(BlockingProfile.games)
    games_csv = _threaded(BlockingProfile.games_csv)
    link = _threaded(BlockingProfile.link)
    devices = _threaded(BlockingProfile.devices)
    end_device = _threaded(BlockingProfile.end_device)
    delete = _threaded(BlockingProfile.delete)


create_player = in_thread(api.create_player)
redeem_link = in_thread(api.redeem_link)
