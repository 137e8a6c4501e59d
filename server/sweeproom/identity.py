"""Who somebody is: by the site that Sweeproom is mounted in, or by a key of their own."""

import hashlib
import re
import secrets
from dataclasses import dataclass

IdentityId = str | int

_OWN_ID = re.compile("p-[0-9a-f]{20}")


@dataclass(frozen=True)
class Identity:
    """`id` never reaches other players. An `admin` has a host's powers in every room."""

    id: IdentityId
    name: str
    admin: bool = False


@dataclass(frozen=True)
class KeyHolder(Identity):
    """A player whom the server itself knows, and who may therefore rename themselves."""

    device: str = ""
    since: int = 0
    aliases: tuple[str, ...] = ()  # the ids of the players who have been merged into this one


def new_player_id() -> str:
    return f"p-{secrets.token_hex(10)}"


def is_login(id: IdentityId | None) -> bool:
    return id is not None and not _OWN_ID.fullmatch(str(id))


def stored_id(identity: Identity) -> IdentityId:
    """MessagePack has no integer past 64 bits, and no lone surrogate."""
    if isinstance(identity.id, int) and -(2**63) <= identity.id < 2**64:
        return int(identity.id)
    return str(identity.id).encode(errors="backslashreplace").decode()


def ids_of(identity: Identity) -> tuple[str, ...]:
    """Each id by which a room may know them."""
    return str(stored_id(identity)), *getattr(identity, "aliases", ())


def player_id(id: IdentityId) -> str:
    """A site's own id may be anything, and is secret, so its player has a hash of it."""
    if not is_login(id):
        return str(id)
    return f"l-{hashlib.blake2b(str(id).encode(), digest_size=10).hexdigest()}"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_of(token: str) -> bytes:
    # A token is 192 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
