"""The events that follow from what a seat says or does for itself."""

import math
from collections.abc import Iterator
from typing import assert_never

from msgspec.structs import replace

from sweeproom.engine.codec import Cause
from sweeproom.limits.rates import Spend
from sweeproom.phrases import phrase
from sweeproom.protocol.incoming import Ask, Chat, Leave, Rename, SeatMessage
from sweeproom.refusal import Refusal
from sweeproom.rooms.seats.events import Locked, Said, Seat, Seated, SeatEvent, Unseated
from sweeproom.rooms.seats.moderation import check_may_play
from sweeproom.rooms.seats.powers import has_powers
from sweeproom.rooms.seats.roster import Roster
from sweeproom.rooms.seats.seating import claimed, has_fixed_name


def decide(
    roster: Roster, seat: Seat, message: SeatMessage, cause: Cause, spend: Spend
) -> Iterator[SeatEvent]:
    """A refusal is always raised before the first event."""
    match message:
        case Chat():
            if not (message.once and _has_said(roster, cause)):
                _charge_line(roster, seat, cause.at, spend)
                yield Said(cause, seat.name, message.text)
        case Rename():
            if message.name != seat.name:
                if has_fixed_name(roster, seat):
                    whose, source = (
                        ("the", "host") if roster.is_entrant(seat) else ("your", "login")
                    )
                    raise Refusal(
                        "forbidden",
                        f"Your name comes from {whose} {source}, and is fixed.",
                        phrase("refused_name", source=source),
                    )
                spend("chat lines", 1)
                yield Seated(cause, replace(claimed(seat), name=message.name))
        case Ask():
            if seat.role == "spectator" and message.on != seat.asking:
                if message.on:
                    check_may_play(seat)
                    _charge_line(roster, seat, cause.at, spend)
                yield Seated(cause, replace(claimed(seat), asking=message.on))
        case Leave():
            if seat.id == roster.host and roster.locked:  # or spectators could be stuck for good
                yield Locked(replace(cause, id=None), on=False)
            if seat.id in roster.seats:
                yield Unseated(cause, claimed(seat), kicked=False)
        case _:
            assert_never(message)


def _has_said(roster: Roster, cause: Cause) -> bool:
    said = ((line.cause.by, line.cause.id) for line in roster.chat)
    return cause.id is not None and (cause.by, cause.id) in said


def _charge_line(roster: Roster, seat: Seat, now: int, spend: Spend) -> None:
    if seat.id in roster.spoke_at and not has_powers(roster, seat):
        # Another node's clock may be ahead of this one.
        waited = max(now - roster.spoke_at[seat.id], 0)
        if (wait := (round(roster.slow * 1000) - waited) / 1000) > 0:
            raise Refusal(
                "rate_limited",
                f"Chat is slow in this room: one line every {roster.slow:g} s. "
                f"Try again in {math.ceil(wait)} s.",
                retry_after=wait,
            )
    spend("chat lines", 1)
