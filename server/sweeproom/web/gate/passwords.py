"""Checking the server's secrets, and counting wrong tries."""

import hashlib
import hmac
import unicodedata
from collections.abc import Callable
from contextlib import ExitStack
from enum import IntEnum
from typing import TypeVar

from msgspec.structs import replace

from sweeproom.limits.rates import ClientLimits, Kind, RateLimits
from sweeproom.options import Options
from sweeproom.rooms.audit import AuditLog

T = TypeVar("T")

# How many visitors' tries a proxy that is not believed has in all, since it may be one who lies.
_GUESSERS_PER_PROXY = 3


class Access(IntEnum):
    """What a password allows. Each includes those before it."""

    NONE = 0
    ENTER = 1
    CREATE = 2


class Passwords:
    """A check raises `rate_limited`, right or wrong, once the visitor has used up their tries."""

    def __init__(self, options: Options, audit: AuditLog) -> None:
        self._audit = audit
        options = replace(options, no_rate_limits=False)
        self._tries = RateLimits(options)
        in_all = _GUESSERS_PER_PROXY * options.wrong_passwords_per_minute
        self._tries_in_all = RateLimits(replace(options, wrong_passwords_per_minute=in_all))
        self._admin_token = _digest(options.admin_token) if options.admin_token else None
        given = {Access.ENTER: options.password, Access.CREATE: options.create_password}
        self._digests = {access: _digest(text) for access, text in given.items() if text}

    def needed_for(self, access: Access) -> bool:
        return access in self._digests

    def check_password(self, asker: ClientLimits, password: str) -> Access:
        def compare() -> Access:
            given = _digest(password)
            granted = (a for a, right in self._digests.items() if hmac.compare_digest(given, right))
            return max(granted, default=Access.NONE)

        return self._attempt(asker, "wrong passwords", "password", compare)

    def is_admin_token(self, token: str) -> bool:
        return bool(self._admin_token and hmac.compare_digest(_digest(token), self._admin_token))

    def check_admin_token(self, asker: ClientLimits, token: str) -> bool:
        """The same, as one of the visitor's tries."""
        return self._attempt(
            asker, "wrong admin tokens", "admin_token", lambda: self.is_admin_token(token)
        )

    def _attempt(self, asker: ClientLimits, kind: Kind, secret: str, compare: Callable[[], T]) -> T:
        with ExitStack() as refunds:
            for tries, who in ((self._tries_in_all, asker.address), (self._tries, asker.visitor)):
                tries.spend(who, kind)
                refunds.callback(tries.refund, who, kind, 1)
            if not (result := compare()):
                refunds.pop_all()
                self._audit.write("password_refused", secret=secret, address=asker.address)
        return result


def _digest(secret: str) -> bytes:
    """Of one length, so that comparing shows nothing. Keyboards differ in how they spell é."""
    return hashlib.sha256(unicodedata.normalize("NFC", secret).encode(errors="replace")).digest()
