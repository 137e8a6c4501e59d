"""Who is asking, and the hashes by which a room recognises them again."""

import hashlib
from contextlib import suppress
from typing import NamedTuple

from sweeproom.identity import Identity, IdentityId, KeyHolder
from sweeproom.limits.rates import ClientLimits
from sweeproom.protocol.decoding import read_name
from sweeproom.protocol.incoming import LONGEST_NAME
from sweeproom.protocol.players import UNNAMED
from sweeproom.refusal import Refusal


class Caller(NamedTuple):
    """`admin` is for the admin token as well as for an admin's identity."""

    limits: ClientLimits
    token: str | None = None
    identity: Identity | None = None
    admin: bool = False
    # By the operator's bans: whose seats are not to be used, and whether a new one is refused.
    banned_players: frozenset[str] = frozenset()
    is_barred: bool = False

    @property
    def visitor(self) -> str:
        return self.limits.visitor

    @property
    def has_admin_token(self) -> bool:
        return self.admin and not (self.identity and self.identity.admin)


def fitted_name(identity: Identity) -> str | None:
    """Someone's name, cut to what a seat takes. None if they have none that would show."""
    if isinstance(identity, KeyHolder) and identity.name == UNNAMED:
        return None
    name = str(identity.name or "").encode(errors="replace").decode().strip()
    with suppress(Refusal):
        return read_name(name[:LONGEST_NAME].rstrip())
    return None


def address_hash(room: str, address: str) -> bytes:
    """It can be reversed by trying every address, so only a banned one may be stored."""
    return _salted(room, "address", address)


def identity_hash(room: str, id: IdentityId) -> bytes:
    return _salted(room, "identity", str(id))


def _salted(room: str, kind: str, value: str) -> bytes:
    """The room's id is the salt, so that no two rooms have the same hash for one person."""
    text = f"{room} {kind} {value}".encode(errors="backslashreplace")
    return hashlib.blake2b(text, digest_size=16).digest()
