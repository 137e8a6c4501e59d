"""The seats, the host's rules and the chat, and how each event changes them."""

from collections.abc import Collection, Container
from typing import TypeVar, assert_never

from msgspec import Struct, field
from msgspec.structs import replace

from sweeproom.identity import IdentityId
from sweeproom.protocol.outgoing import FIRST_HOST
from sweeproom.rooms.seats.events import (
    Banned,
    Hosted,
    Listed,
    Located,
    Locked,
    Merged,
    Offered,
    Ruled,
    Said,
    Seat,
    Seated,
    SeatEvent,
    Transferred,
    Unbanned,
    Unseated,
    Upheld,
)

T = TypeVar("T")

# The seats that have no token: for HTTP callers without one, and for the admin token.
GUEST, ADMIN = SHARED = ("guest", "admin")
CHAT_KEPT = 50
MOST_BANS = 1000
_PENALTIES_KEPT = 1000
_FORMER_KEPT = 200


class Roster(Struct, kw_only=True):
    """Its fields are replaced, never changed, so copies share them."""

    seats: dict[str, Seat] = field(default_factory=dict)
    seats_made: int = 0
    chat: tuple[Said, ...] = ()
    host: str = FIRST_HOST  # its seat may be gone
    locked: bool = False
    closed: bool = False
    strict: bool = False
    slow: float = 0.0
    bans: frozenset[bytes] = frozenset()
    barred: dict[bytes, int] = field(default_factory=dict)  # since when, by address
    upheld: frozenset[str] = frozenset()
    # The last seats to go that had a player: whose each was, and its name.
    former: dict[str, tuple[IdentityId, str]] = field(default_factory=dict)
    spoke_at: dict[str, int] = field(default_factory=dict)  # by seat, while chat is slow
    # Muted, and demoted, by `owner_of` a seat that has gone: leaving lifts neither.
    penalties: dict[str, tuple[bool, bool]] = field(default_factory=dict)
    listed: bool = False
    title: str = ""
    # By seat: the hash of a code that will move it, and when that expires.
    offers: dict[str, tuple[bytes, int]] = field(default_factory=dict)

    @property
    def is_public(self) -> bool:
        return self.listed and not self.closed

    def is_entrant(self, seat: Seat) -> bool:
        """The host of a closed room has entered it by name, to play and do no more."""
        return seat.handed_out and self.closed and seat.id != self.host and not seat.admin

    def upholds_ban(self, hash: bytes) -> bool:
        return ban_decision(hash) in self.upheld

    def seats_with(self, seat: Seat) -> list[Seat]:
        """The other seats of its player."""
        if seat.identity is None:
            return []
        return [s for s in self.seats_of([str(seat.identity)]) if s.id != seat.id]

    def seats_of(self, ids: Container[str]) -> list[Seat]:
        return [s for s in self.seats.values() if s.identity is not None and str(s.identity) in ids]

    def knows(self, ids: Collection[str]) -> bool:
        """Whether it holds anything under one of these players' ids."""
        return (
            bool(self.seats_of(ids))
            or any(who in ids for who, _ in self.former.values())
            or any(owner_by(id) in self.penalties for id in ids)
        )

    def apply_to_seats(self, event: SeatEvent) -> None:
        match event:
            case Seated():
                self._seat(event.seat, event.cause.at)
            case Unseated():
                self._unseat(event.seat, event.purged)
            case Said():
                self.chat = (*self.chat, event)[-CHAT_KEPT:]
                self._note_speech(event.cause.by, event.cause.at)
            case Locked():
                self.locked, self.closed = event.on, event.closed
            case Hosted():
                self.host = event.seat
            case Ruled():
                self.strict, self.slow = event.strict, event.slow
                self.spoke_at = self.spoke_at if event.slow else {}
            case Banned():
                self.bans = self.bans | {event.hash}
                if event.address:
                    self.barred = {event.address: event.cause.at} | self.barred
            case Unbanned():
                self.bans = frozenset(filter(self.upholds_ban, self.bans))
                self.barred = {ban: at for ban, at in self.barred.items() if self.upholds_ban(ban)}
            case Upheld():
                self.upheld = event.decisions
            case Merged():
                self._merge(set(event.aliases), event.into)
            case Located():
                pass
            case Listed():
                self.listed, self.title = event.on, event.title
            case Offered():
                self.offers = {**self.offers, event.cause.by: (event.code_hash, event.expires_at)}
            case Transferred(cause=cause):
                self._remember(seat := self.seats[cause.by])
                moved = replace(seat, token_hash=event.token_hash, more_tokens=(), identity=None)
                moved = replace(moved, ready=False, by_http=False)
                self.seats = {**self.seats, moved.id: moved}
                self.offers = _without(self.offers, moved.id)
            case _:
                assert_never(event)

    def _seat(self, seat: Seat, at: int) -> None:
        if before := self.seats.get(seat.id):
            if seat.asking and not before.asking:
                self._note_speech(seat.id, at)
        else:
            self.seats_made += seat.id not in SHARED
        if seat.identity is not None:
            self.former = _without(self.former, seat.id)
        self.penalties = _without(self.penalties, owner_of(seat))  # the seat has them now
        self.seats = {**self.seats, seat.id: seat}

    def _unseat(self, gone: Seat, purged: bool) -> None:
        self.seats = _without(self.seats, gone.id)
        self.offers = _without(self.offers, gone.id)
        if gone.id != GUEST:  # which comes back under the same id
            self.spoke_at = _without(self.spoke_at, gone.id)
        self._remember(gone)
        if purged:
            self.chat = tuple(line for line in self.chat if line.cause.by != gone.id)
            self.former = _without(self.former, gone.id)

    def _remember(self, gone: Seat) -> None:
        """Its player no longer has it."""
        if gone.identity is not None:
            former = self.former | {gone.id: (gone.identity, gone.name)}
            self.former = dict(list(former.items())[-_FORMER_KEPT:])
        if (gone.muted or gone.demoted) and (owner := owner_of(gone)):
            penalties = [*self.penalties.items(), (owner, (gone.muted, gone.demoted))]
            self.penalties = dict(penalties[-_PENALTIES_KEPT:])

    def _merge(self, aliases: set[str], into: str) -> None:
        self.seats = self.seats | {s.id: replace(s, identity=into) for s in self.seats_of(aliases)}
        self.former = {
            id: (into if who in aliases else who, name) for id, (who, name) in self.former.items()
        }
        old, new = set(map(owner_by, aliases)), owner_by(into)
        self.penalties = {new if who in old else who: each for who, each in self.penalties.items()}
        if not self.upheld.isdisjoint(map(mute_decision, old)):
            self.upheld |= {mute_decision(new)}

    def _note_speech(self, seat: str, at: int) -> None:
        if self.slow:
            self.spoke_at = {**self.spoke_at, seat: at}


def owner_of(seat: Seat) -> str | None:
    """What outlasts a seat, and shows a later one to be the same person's."""
    if seat.identity is not None:
        return owner_by(seat.identity)
    return GUEST if seat.id == GUEST else None


def owner_by(identity: IdentityId) -> str:
    return f"identity {identity}"


def mute_decision(owner: str) -> str:
    return f"mute {owner}"


def ban_decision(hash: bytes) -> str:
    return f"ban {hash.hex()}"


def _without(by_key: dict[str, T], key: str | None) -> dict[str, T]:
    return {k: value for k, value in by_key.items() if k != key} if key in by_key else by_key
