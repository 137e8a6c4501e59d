"""The events that follow from a host's powers, and from a change of role."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from sweeproom.engine.codec import Cause
from sweeproom.limits.rates import Spend
from sweeproom.phrases import phrase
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
    Upheld,
)
from sweeproom.rooms.seats.powers import has_powers, require_powers
from sweeproom.rooms.seats.roster import (
    ADMIN,
    GUEST,
    SHARED,
    Roster,
    ban_decision,
    mute_decision,
    owner_of,
)

_UNLISTED = "unlisted"


class Act(NamedTuple):
    """The circumstances of one message."""

    seat: Seat  # the sender's, which may not be in the roster yet
    cause: Cause
    online: Container[str]
    spend: Spend
    ban_of: Callable[[Seat], bans.Target]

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
                if changed.demoted != seat.demoted:
                    yield from _to_other_seats(roster, changed, act)
                yield Seated(act.cause, changed)
        case Unban():
            yield from _unban(roster, act)
        case Lock():
            require_powers(roster, act.seat, "lock or unlock the room")
            lock = message.on, message.on and message.closed
            if lock != (roster.locked, roster.closed):
                yield Locked(act.cause, *lock)
        case Rules():
            require_powers(roster, act.seat, "change the room's rules")
            events = list(set_rules(roster, message, act.cause))
            if message.listed is not None:
                yield from _uphold(roster, act, {_UNLISTED}, not message.listed, "list this room")
            yield from events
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
        raise Refusal(
            "forbidden",
            "The admin's seat only watches. Join as a player to play.",
            phrase("refused_admin_seat"),
        )


def _kick(roster: Roster, kick: Kick, act: Act) -> Iterator[SeatEvent]:
    """A ban or a purge is of the person, and leaving saves them from neither."""
    require_powers(roster, act.seat, "kick players")
    is_personal = kick.ban or kick.purge
    seat = (powers.named_or_gone if is_personal else powers.named_seat)(roster, kick.player)
    others = roster.seats_with(seat) if is_personal else []
    for each in (seat, *others):
        powers.require_removable(roster, act.seat, each, act.online, "kicked")
    if kick.purge:
        former = (id for id, (who, _) in roster.former.items() if who == seat.identity)
        gone = (id for id in former if id != seat.id and id not in roster.seats)
        others += [powers.named_or_gone(roster, id) for id in gone]
    if kick.ban:
        ban = bans.checked(roster, target := act.ban_of(seat))
        yield from _uphold(roster, act, {ban_decision(each) for each in target if each}, True)
        yield Banned(act.side_effect, seat.id, ban, target.address)
    for other in others:
        yield Unseated(act.side_effect, other, kicked=True, purged=kick.purge)
    yield Unseated(act.cause, seat, kicked=True, purged=kick.purge)


def _unban(roster: Roster, act: Act) -> Iterator[SeatEvent]:
    """A host lifts the bans that are not an admin's."""
    require_powers(roster, act.seat, "lift bans")
    if act.seat.admin or all(map(roster.upholds_ban, roster.bans)):
        decisions = set(map(ban_decision, (*roster.bans, *roster.barred)))
        yield from _uphold(roster, act, decisions, False, "lift these bans")
    if roster.bans:
        yield Unbanned(act.cause)


def _mute(roster: Roster, mute: Mute, act: Act) -> Iterator[SeatEvent]:
    require_powers(roster, act.seat, "mute or unmute players")
    seat = _target(roster, mute.player, act)
    for each in (seat, *roster.seats_with(seat)) if mute.on else ():
        powers.require_removable(roster, act.seat, each, act.online, "muted")
    yield from _uphold(roster, act, _mute_decisions(seat), mute.on, "lift this mute")
    if mute.on != seat.muted:
        yield from _to_other_seats(roster, seat := replace(seat, muted=mute.on), act)
        yield Seated(act.cause, seat)


def _mute_decisions(seat: Seat) -> set[str]:
    """For the seat too, as it may change hands."""
    return {mute_decision(seat.id), mute_decision(owner_of(seat) or seat.id)}


def _to_other_seats(roster: Roster, seat: Seat, act: Act) -> Iterator[SeatEvent]:
    """A mute or a demotion is of the person."""
    for other in roster.seats_with(seat):
        role = "spectator" if seat.demoted else other.role
        if (changed := replace(other, muted=seat.muted, demoted=seat.demoted, role=role)) != other:
            yield Seated(act.side_effect, changed)


def _uphold(
    roster: Roster, act: Act, decisions: set[str], on: bool, undoing: str = ""
) -> Iterator[SeatEvent]:
    """What an admin does over a host's head, only an admin can undo."""
    if not (on or act.seat.admin or roster.upheld.isdisjoint(decisions)):
        raise Refusal(
            "forbidden",
            f"An admin has decided this, so only an admin may {undoing}.",
            phrase("host_admin_decided"),
        )
    if not on or (act.seat.admin and act.seat.id != roster.host):
        upheld = roster.upheld | decisions if on else roster.upheld - decisions
        if upheld != roster.upheld:
            yield Upheld(act.side_effect, upheld)


def _pass_on(roster: Roster, host: Host, act: Act) -> Iterator[SeatEvent]:
    if roster.host in roster.seats or host.player != act.seat.id:
        require_powers(roster, act.seat, "choose the next host")
    elif not act.seat.admin and (act.seat.role != "player" or act.seat.muted):
        raise Refusal(
            "forbidden",
            "Only a player who is not muted may take over as host.",
            phrase("host_not_yours"),
        )
    seat = _target(roster, host.player, act)
    if seat.id in SHARED:
        raise Refusal(
            "forbidden",
            f"The {seat.id}'s seat is shared, so it cannot be the host.",
            phrase("host_unfit"),
        )
    if seat.bot:
        raise Refusal("forbidden", "A bot cannot be the host.", phrase("host_unfit"))
    if seat.id != roster.host:
        stays_muted = not roster.upheld.isdisjoint(_mute_decisions(seat))
        if (freed := replace(seat, muted=seat.muted and stays_muted, demoted=False)) != seat:
            yield from _to_other_seats(roster, freed, act)
            yield Seated(act.side_effect, freed)
        yield Hosted(act.cause, seat.id)


def _in_role(roster: Roster, seat: Seat, asked: Role, act: Act) -> Seat:
    if asked.role == "player":
        check_may_play(seat)
        if seat.role != "player" and any(s.role == "player" for s in roster.seats_with(seat)):
            raise Refusal(
                "forbidden",
                "That player already has a seat to play with in this room.",
                phrase("refused_second_seat"),
            )
    demoted = seat.demoted and asked.role == "spectator"
    if has_powers(roster, act.seat):
        is_taken_away = (seat.role, asked.role) == ("player", "spectator")
        own = (seat, *roster.seats_with(seat))
        is_exempt = any(has_powers(roster, each) or each.id == act.seat.id for each in own)
        demoted |= is_taken_away and not is_exempt
    elif act.seat.id == GUEST:
        raise Refusal("forbidden", "The guest's seat is shared, so it cannot change any role.")
    elif seat.id == act.seat.id:
        _check_own_role(roster, seat, asked, act.spend)
    elif seat.role == "player" and asked.role == "spectator":
        require_powers(roster, act.seat, "make a player a spectator")
    elif has_powers(roster, seat):
        raise Refusal(
            "forbidden", "The host and admins choose their own roles.", phrase("refused_own_roles")
        )
    else:
        powers.require_stand_in(roster, act.seat, act.online, "admit a spectator")
    watching = seat.watching and asked.role == "spectator"
    return replace(seat, role=asked.role, asking=False, demoted=demoted, watching=watching)


def _check_own_role(roster: Roster, seat: Seat, asked: Role, spend: Spend) -> None:
    if asked.role == seat.role:
        return
    if asked.role == "player" and seat.demoted:
        raise Refusal(
            "forbidden",
            "The host made you a spectator. Ask to play again.",
            phrase("refused_demoted"),
        )
    if asked.role == "player" and roster.locked:
        raise Refusal(
            "forbidden",
            "The room is locked. Ask to play, and the host can let you in.",
            phrase("refused_locked"),
        )
    spend("chat lines", 1)  # everyone is told of it


def _target(roster: Roster, id: str | None, act: Act) -> Seat:
    return act.seat if id is None or id == act.seat.id else powers.named_seat(roster, id)
