"""The stored facts about seats and chat. `Positional` says how these may change."""

from typing import get_args

from msgspec import Struct

from sweeproom.engine.codec import Fact
from sweeproom.identity import IdentityId
from sweeproom.protocol.incoming import Speed
from sweeproom.protocol.outgoing import Role


class Seat(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    id: str
    name: str
    color: int
    role: Role
    token_hash: bytes | None  # None for a shared seat
    unclaimed: bool = False  # its token has never been used
    muted: bool = False
    asking: bool = False
    demoted: bool = False
    identity: IdentityId | None = None
    admin: bool = False  # as of its holder's last request
    bot: Speed | None = None  # if the server plays it
    watching: bool = False  # it came by a watch link, so its player may have another to play with
    ready: bool = False
    more_tokens: tuple[bytes, ...] = ()  # hashes, for its player's other devices
    by_http: bool = False  # it was last used with no socket, so being offline says nothing
    handed_out: bool = False


class Seated(Fact, frozen=True, tag=1):
    """A new seat, or one that has changed."""

    seat: Seat


class Unseated(Fact, frozen=True, tag=2):
    seat: Seat
    kicked: bool
    purged: bool = False


class Locked(Fact, frozen=True, tag=3):
    on: bool
    closed: bool = False


class Said(Fact, frozen=True, tag=4):
    name: str
    text: str


class Hosted(Fact, frozen=True, tag=9):
    seat: str  # the new host's


class Ruled(Fact, frozen=True, tag=10):
    strict: bool
    slow: float


class Banned(Fact, frozen=True, tag=11):
    seat: str  # whose `Unseated` follows
    hash: bytes  # of its identity, or else its address
    address: bytes | None = None  # from which newcomers are refused from now on


class Unbanned(Fact, frozen=True, tag=12):
    """All the bans that are not upheld."""


class Upheld(Fact, frozen=True, tag=14):
    """All that admins have decided here, and that no host can undo."""

    decisions: frozenset[str]


class Merged(Fact, frozen=True, tag=15):
    """These players turn out to be one."""

    aliases: tuple[str, ...]
    into: str


class Located(Fact, frozen=True, tag=13):
    """A seat's address, hashed. Earlier releases stored it, and it is read only to be skipped."""

    address: bytes


class Listed(Fact, frozen=True, tag=50):
    on: bool
    title: str


class Offered(Fact, frozen=True, tag=51):
    """A seat's holder has made a code that will move it to another device."""

    code_hash: bytes
    expires_at: int


class Transferred(Fact, frozen=True, tag=52):
    """The code has been traded for a new token. The seat's next player is whoever brings it."""

    token_hash: bytes


SeatEvent = (
    Seated
    | Unseated
    | Locked
    | Said
    | Hosted
    | Ruled
    | Banned
    | Unbanned
    | Upheld
    | Merged
    | Located
    | Listed
    | Offered
    | Transferred
)
SEAT_EVENTS = frozenset(get_args(SeatEvent))
