"""The cookie that stands for a password: on the servers of one store, and for a limited time.

It is signed with the store's random id too. So nobody can guess passwords by forging cookies, and
checking one needs no limit on tries.
"""

import hashlib
import hmac
import json
import re
import secrets
from time import monotonic
from typing import NamedTuple

from sweeproom import clock
from sweeproom.engine.registry import Registry
from sweeproom.options import MIB, Options
from sweeproom.refusal import Refusal
from sweeproom.web.gate.passwords import Access

SECONDS = 30 * 86_400
PLAYER_PREFIX = "sweeproom_player_"

_PREFIX = "sweeproom_access_"
_FRESH_SECONDS = 5.0  # nodes must agree on the id again after Redis has lost it
_MOST_CHECKED = 3  # a browser sends one for each path under which it has reached the store


class Cookie(NamedTuple):
    name: str
    value: str
    access: Access


class Cookies:
    """The methods raise a Refusal if the store fails before its id has ever been read."""

    def __init__(self, options: Options, registry: Registry) -> None:
        self._registry = registry
        self._id = b""
        self._stale_at = 0.0
        # A cookie ends with either password that it stands for, and tells nothing of a higher one.
        stands_for = {
            Access.CREATE: [options.password, options.create_password],
            Access.ENTER: [options.password],
        }
        self._keys = {access: _stretch(texts) for access, texts in stands_for.items() if texts[-1]}

    async def new(self, access: Access) -> Cookie:
        id = await self._store_id()
        return Cookie(_name(id), self._signed(access, id, clock.now() + 1000 * SECONDS), access)

    async def best_in(self, header: str) -> Cookie | None:
        """The valid one, if a `Cookie` header has any, that allows the most."""
        if _PREFIX not in header:
            return None
        id = await self._store_id()
        name = _name(id)
        found = re.findall(rf"(?:^|;)\s*{name}=(([0-9]{{1,15}})\.[0-9a-f]{{64}})", header)
        for access in self._keys:
            for value, ends_at in found[:_MOST_CHECKED]:
                right = self._signed(access, id, int(ends_at))
                if hmac.compare_digest(value, right) and clock.now() < int(ends_at):
                    return Cookie(name, value, access)
        return None

    async def player_cookie_name(self) -> str:
        return _name(await self._store_id(), PLAYER_PREFIX)

    def _signed(self, access: Access, id: bytes, ends_at: int) -> str:
        signature = hmac.digest(self._keys[access], b"%d %b" % (ends_at, id), "sha256")
        return f"{ends_at}.{signature.hex()}"

    async def _store_id(self) -> bytes:
        if not self._id or monotonic() >= self._stale_at:
            self._stale_at = monotonic() + _FRESH_SECONDS
            store = self._registry.services.store
            try:
                async with self._registry.using_store():
                    while not (id := await store.meta("id")):
                        await store.set_meta(
                            "id", self._id or secrets.token_bytes(32), replace=False
                        )
                self._id = id
            except Refusal:
                if not self._id:
                    raise
        return self._id


def _name(id: bytes, prefix: str = _PREFIX) -> str:
    """A browser shares cookies between the ports of a host, so each store's has its own name."""
    return prefix + hashlib.sha256(id).hexdigest()[:8]


def _stretch(passwords: list[str]) -> bytes:
    """Slow, so that someone who has stolen both a cookie and the store pays for each guess."""
    secret, salt = json.dumps(passwords).encode(), b"sweeproom cookie"
    return hashlib.scrypt(secret, salt=salt, n=2**15, r=8, p=1, maxmem=64 * MIB, dklen=32)
