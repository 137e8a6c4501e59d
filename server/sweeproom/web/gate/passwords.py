"""The server's secrets: checking them, and the cookie that stands for a password."""

import hashlib
import hmac
import json
import secrets
import unicodedata
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import TypeVar

from msgspec.structs import replace

from sweeproom.limits.rates import Kind, RateLimits
from sweeproom.options import MIB, Options
from sweeproom.rooms.audit import AuditLog
from sweeproom.workers.caching import SizedCache

T = TypeVar("T")

_REMEMBERED_COOKIES = 20_000


class Access(IntEnum):
    """What a password allows. Each includes those before it."""

    NONE = 0
    ENTER = 1
    CREATE = 2


class Passwords:
    """A check raises `rate_limited`, right or wrong, once the address has used up its tries."""

    def __init__(self, options: Options, audit: AuditLog) -> None:
        self._audit = audit
        self._tries = RateLimits(replace(options, no_rate_limits=False))
        self._admin_token = _digest(options.admin_token) if options.admin_token else None
        self._known_cookies = SizedCache[Access](_REMEMBERED_COOKIES)
        self._digests: dict[Access, bytes] = {}
        self._cookie_keys: dict[Access, bytes] = {}
        # A cookie ends with either password that it stands for, and tells nothing of a higher one.
        stands_for = []
        for access, password in (
            (Access.ENTER, options.password),
            (Access.CREATE, options.create_password),
        ):
            stands_for.append(password)
            if password:
                self._digests[access] = _digest(password)
                self._cookie_keys[access] = _stretch(stands_for, options.public_url)

    def needed_for(self, access: Access) -> bool:
        return access in self._digests

    def check_password(self, address: str, password: str) -> Access:
        def compare() -> Access:
            given = _digest(password)
            return _highest([a for a, d in self._digests.items() if hmac.compare_digest(given, d)])

        return self._attempt(address, "wrong passwords", "password", compare)

    def check_cookie(self, address: str, cookie: str) -> Access:
        """One that has passed before needs no try, so a guesser locks out nobody who is in."""

        def compare() -> Access:
            nonce, given = cookie.partition(".")[0], _digest(cookie)
            right = {access: _digest(self._sign(access, nonce)) for access in self._cookie_keys}
            return _highest([a for a, d in right.items() if hmac.compare_digest(given, d)])

        key = _digest(cookie)
        if known := self._known_cookies.get(key):
            return known
        if access := self._attempt(address, "wrong cookies", "cookie", compare):
            self._known_cookies.put(key, access, 1)
        return access

    def new_cookie(self, access: Access) -> str:
        cookie = self._sign(access, secrets.token_hex(16))
        self._known_cookies.put(_digest(cookie), access, 1)
        return cookie

    def is_admin_token(self, token: str) -> bool:
        return bool(self._admin_token and hmac.compare_digest(_digest(token), self._admin_token))

    def check_admin_token(self, address: str, token: str) -> bool:
        """The same, as one of the address's tries."""
        return self._attempt(
            address, "wrong admin tokens", "admin_token", lambda: self.is_admin_token(token)
        )

    def _attempt(self, address: str, kind: Kind, secret: str, compare: Callable[[], T]) -> T:
        self._tries.spend(address, kind)
        if result := compare():
            self._tries.refund(address, kind, 1)
        else:
            self._audit.write("password_refused", secret=secret, address=address)
        return result

    def _sign(self, access: Access, nonce: str) -> str:
        signature = hmac.digest(self._cookie_keys[access], _digest(nonce), "sha256")
        return f"{nonce}.{signature.hex()}"


def _highest(granted: Sequence[Access]) -> Access:
    return max(granted, default=Access.NONE)


def _digest(secret: str) -> bytes:
    """Of one length, so that comparing shows nothing. Keyboards differ in how they spell é."""
    return hashlib.sha256(unicodedata.normalize("NFC", secret).encode(errors="replace")).digest()


def _stretch(passwords: Sequence[str], public_url: str) -> bytes:
    """The same on every node, and slow, so that a stolen cookie makes each guess costly."""
    secret, salt = json.dumps(passwords).encode(), f"sweeproom cookie {public_url.rstrip('/')}"
    return hashlib.scrypt(secret, salt=salt.encode(), n=2**15, r=8, p=1, maxmem=64 * MIB, dklen=32)
