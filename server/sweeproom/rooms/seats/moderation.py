"""The events that follow from a host's powers, and from a change of role."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from sweeproom.engine.codec import Cause
from sweeproom.limits.rates import Spend
from sweeproom.protocol.incoming import Host, HostMessage, Kick, Lock, Mute, Role, Rules, Unban
from sweeproom.protocol.visible import is_visible
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats import bans, powers
from sweeproom.rooms.seats.events import (
    Banned,
    Hosted,
    Listed,
    Locked,
    Ruled,
    Seat,
    Seated,
    SeatEvent,
    Unbanned,
    Unseated,
)
from sweeproom.rooms.seats.powers import has_powers, require_powers
from sweeproom.rooms.seats.roster import ADMIN, GUEST, SHARED, Roster


class Act(NamedTuple):
    """The circumstances of one message."""

    seat: Seat  # the sender's, which may not be in the roster yet
    cause: Cause
    online: Container[str]
    spend: Spend
    ban_of: Callable[[Seat], bytes | None]

    @property
    def side_effect(self) -> Cause:
        """Only the last event is the reply, and has the message's `id`."""
        return replace(self.cause, id=None)


def decide(roster: Roster, message: HostMessage, act: Act) -> Iterator[SeatEvent]:
    """A refusal is always raised before the first event."""
    match message:
        case Kick():
            yield from _kick(roster, message, act)
        case Mute():
            yield from _mute(roster, message, act)
        case Host():
            yield from _pass_on(roster, message, act)
        case Role():
            seat = _target(roster, message.player, act)
            if (changed := _in_role(roster, seat, message, act)) != seat:
                yield Seated(act.cause, changed)
        case Unban():
            require_powers(roster, act.seat, "lift bans")
            if roster.bans:
                yield Unbanned(act.cause)
        case Lock():
            require_powers(roster, act.seat, "lock or unlock the room")
            lock = message.on, message.on and message.closed
            if lock != (roster.locked, roster.closed):
                yield Locked(act.cause, *lock)
        case Rules():
            require_powers(roster, act.seat, "change the room's rules")
            yield from set_rules(roster, message, act.cause)
        case _:
            assert_never(message)


def set_rules(roster: Roster, asked: Rules, cause: Cause) -> Iterator[SeatEvent]:
    """A new room starts from an empty `Roster`."""
    strict = roster.strict if asked.strict is None else asked.strict
    slow = roster.slow if asked.slow is None else asked.slow
    listed = roster.listed if asked.listed is None else asked.listed
    title = roster.title if asked.title is None else " ".join(asked.title.split())
    if title and not is_visible(title):
        raise Refusal("bad_message", "That title would show as nothing.", field="title")
    relisted = (listed, title) != (roster.listed, roster.title)
    if (strict, slow) != (roster.strict, roster.slow):
        yield Ruled(replace(cause, id=None) if relisted else cause, strict, slow)
    if relisted:
        yield Listed(cause, listed, title)


def check_may_play(seat: Seat) -> None:
    if seat.id == ADMIN:
        raise Refusal("forbidden", "The admin's seat only watches. Join as a player to play.")


def _kick(roster: Roster, kick: Kick, act: Act) -> Iterator[SeatEvent]:
    require_powers(roster, act.seat, "kick players")
    departed = _departed_author(roster, kick.player) if kick.purge or kick.ban else None
    seat = departed or powers.named_seat(roster, kick.player)
    powers.require_removable(roster, seat, act.online, "kicked")
    if kick.ban:
        yield Banned(act.side_effect, seat.id, bans.checked(roster, act.ban_of(seat)))
    yield Unseated(act.cause, seat, kicked=True, purged=kick.purge)


def _departed_author(roster: Roster, id: str) -> Seat | None:
    """Someone whose chat is still here, though they have left. Leaving must not save a flood."""
    names = [line.name for line in roster.chat if line.cause.by == id]
    return Seat(id, names[-1], 0, "spectator", None) if names and id not in roster.seats else None


def _mute(roster: Roster, mute: Mute, act: Act) -> Iterator[SeatEvent]:
    require_powers(roster, act.seat, "mute or unmute players")
    seat = _target(roster, mute.player, act)
    if mute.on:
        powers.require_removable(roster, seat, act.online, "muted")
    if mute.on != seat.muted:
        yield Seated(act.cause, replace(seat, muted=mute.on))


def _pass_on(roster: Roster, host: Host, act: Act) -> Iterator[SeatEvent]:
    if roster.host in roster.seats or host.player != act.seat.id:
        require_powers(roster, act.seat, "choose the next host")
    elif not act.seat.admin and (act.seat.role != "player" or act.seat.muted):
        raise Refusal("forbidden", "Only a player who is not muted may take over as host.")
    seat = _target(roster, host.player, act)
    if seat.id in SHARED:
        raise Refusal("forbidden", f"The {seat.id}'s seat is shared, so it cannot be the host.")
    if seat.bot:
        raise Refusal("forbidden", "A bot cannot be the host.")
    if seat.id != roster.host:
        if seat.muted or seat.demoted:
            yield Seated(act.side_effect, replace(seat, muted=False, demoted=False))
        yield Hosted(act.cause, seat.id)


def _in_role(roster: Roster, seat: Seat, asked: Role, act: Act) -> Seat:
    if asked.role == "player":
        check_may_play(seat)
    demoted = seat.demoted and asked.role == "spectator"
    if has_powers(roster, act.seat):
        is_taken_away = (seat.role, asked.role) == ("player", "spectator")
        demoted |= is_taken_away and not has_powers(roster, seat) and seat.id != act.seat.id
    elif act.seat.id == GUEST:
        raise Refusal("forbidden", "The guest's seat is shared, so it cannot change any role.")
    elif seat.id == act.seat.id:
        _check_own_role(roster, seat, asked, act.spend)
    elif seat.role == "player" and asked.role == "spectator":
        require_powers(roster, act.seat, "make a player a spectator")
    elif has_powers(roster, seat):
        raise Refusal("forbidden", "The host and admins choose their own roles.")
    else:
        powers.require_stand_in(roster, act.seat, act.online, "admit a spectator")
    return replace(seat, role=asked.role, asking=False, demoted=demoted)


def _check_own_role(roster: Roster, seat: Seat, asked: Role, spend: Spend) -> None:
    if asked.role == seat.role:
        return
    if asked.role == "player" and seat.demoted:
        raise Refusal("forbidden", "The host made you a spectator. Ask to play again.")
    if asked.role == "player" and roster.locked:
        raise Refusal("forbidden", "The room is locked. Ask to play, and the host can let you in.")
    spend("chat lines", 1)  # everyone is told of it


def _target(roster: Roster, id: str | None, act: Act) -> Seat:
    return act.seat if id is None or id == act.seat.id else powers.named_seat(roster, id)
