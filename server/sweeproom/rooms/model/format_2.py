"""Records as format 2 held them. A room that uses nothing newer is still written that way, so
that an upgrade can be undone.

Format 2 refuses a field that it does not know, even at its default.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from sweeproom.rooms.model.events import Began, Event, Hinted, Laid, Moved
from sweeproom.rules.board.setup import Setup
from sweeproom.seats.events import Locked, Said, Seat, Seated, Unseated

UNCHANGED = frozenset({Moved, Laid, Said})
# How many fields each had.
_LENGTHS: dict[type, int] = {Seat: 5, Seated: 2, Unseated: 3, Locked: 2, Hinted: 9}
_SETUP_FIELDS = ("rows", "cols", "mines", "given", "start", "lives", "seed", "no_guess", "hints")
_SNAPSHOT_FIELDS = frozenset(
    {"setup", "chapter", "past", "seq", "seats", "seats_made", "locked", "chat", "recency"}
    | {"view", "bitmap", "status", "lives", "flags", "left", "last_moves"}
)


class TooNew(Exception):
    """Format 2 has no place for this."""


def entry(events: Sequence[Event]) -> list[object]:
    return [event if type(event) in UNCHANGED else _event(event) for event in events]


def snapshot(saved: Struct) -> dict[str, Any]:
    fields = asdict(saved)
    kept = {name: value for name, value in fields.items() if name in _SNAPSHOT_FIELDS}
    if type(saved)(**kept) != saved:
        raise TooNew
    if any(record.identities or record.teams for record in (fields["chapter"], *fields["past"])):
        raise TooNew
    return kept | {"setup": _setup(fields["setup"]), "seats": [*map(_cut, fields["seats"])]}


def _event(event: Event) -> object:
    if isinstance(event, Began):
        return replace(event, setup=_setup(event.setup))
    values = (_cut(value) if isinstance(value, Seat) else value for value in _cut(event))
    return (event.__struct_config__.tag, *values)


def _cut(struct: Struct) -> tuple[object, ...]:
    if (length := _LENGTHS.get(type(struct))) is None:
        raise TooNew
    values = astuple(struct)
    later = values[length:]
    if later and later != struct.__struct_defaults__[-len(later) :]:
        raise TooNew
    return values[:length]


def _setup(setup: Setup) -> dict[str, Any]:
    fields = {name: getattr(setup, name) for name in _SETUP_FIELDS}
    if Setup(**fields) != setup:
        raise TooNew
    return fields
