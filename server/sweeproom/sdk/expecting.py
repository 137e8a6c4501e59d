"""What a test expects to hear, and what to tell it if that does not come."""

import reprlib
from collections.abc import Collection
from typing import Any

from msgspec import Struct

from sweeproom import events
from sweeproom.sdk.stream import Backlog

_MOST_LISTED = 20
_MOST_FIELDS = 12
_LEFT_OUT = ("you", "cells", "settings", "id", "more")  # the first holds the seat's token

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 160


class Expectation:
    def __init__(self, kind: Any, fields: dict[str, Any], kinds: Collection[type]) -> None:
        """`kinds` are those that can come. To wait for any other would only time out."""
        if kind not in kinds or kind is events.Missed:
            names = ", ".join(_name_of(each) for each in kinds if each is not events.Missed)
            raise TypeError(f"{_name_of(kind)} never comes here. Expect a class of these: {names}.")
        if unknown := fields.keys() - set(kind.__struct_fields__):
            names = ", ".join(kind.__struct_fields__)
            raise TypeError(f"{_name_of(kind)} has no field `{min(unknown)}`. It has {names}.")
        self._kind: type = kind
        self._fields = fields

    def is_met_by(self, event: object) -> bool:
        return isinstance(event, self._kind) and all(
            wanted(getattr(event, name)) if callable(wanted) else getattr(event, name) == wanted
            for name, wanted in self._fields.items()
        )

    def __str__(self) -> str:
        return _as_call(self._kind, self._fields)

    def instead(self, backlog: Backlog) -> str:
        """The latest events. If there are too many, those of the kind go first."""
        came = list(backlog)
        if not came:
            return "No other event came."
        order = sorted(range(len(came)), key=lambda at: isinstance(came[at], self._kind))
        lines = [f"  {_described(came[at])}" for at in sorted(order[-_MOST_LISTED:])]
        if others := len(came) - len(lines):
            lines.append(f"  and {others:,} more")
        if backlog.missed:
            lines.append(f"  after {backlog.missed:,} that are no longer kept")
        return "\n".join(["These came, and have not been expected:", *lines])


def _name_of(kind: object) -> str:
    """As `sweeproom.events` has it."""
    return next((name for name in events.__all__ if getattr(events, name) is kind), repr(kind))


def _described(event: Struct) -> str:
    names = [name for name in event.__struct_fields__ if name not in _LEFT_OUT][:_MOST_FIELDS]
    return _as_call(type(event), {name: getattr(event, name) for name in names})


def _as_call(kind: type, fields: dict[str, Any]) -> str:
    shown = (f"{name}={_brief.repr(value)}" for name, value in fields.items())
    return f"{_name_of(kind)}({', '.join(shown)})"
