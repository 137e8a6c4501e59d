"""The settings that choose a mode, and those that only a race has."""

import reprlib
from typing import Any

from msgspec import UNSET

from sweeproom.protocol.settings import Settings
from sweeproom.refusal import Refusal
from sweeproom.rules.board.setup import Setup, bad_setting

MODES = ("coop", "race")

# The least, the most, and how to say so.
_RANGES = {
    "teams": (2, 12, "A race takes from 2 to 12 teams, or has each player race alone."),
    "countdown": (0, 60, "The countdown must be from 0 to 60 seconds."),
    "freeze": (0, 3600, "A freeze must be from 0 to 3,600 seconds."),
    "time_limit": (0.001, 86_400, "A time limit must be more than 0 seconds, and at most a day."),
}


def mode_changes(settings: Settings, kept: Setup) -> dict[str, Any]:
    """What `settings` change in `kept`. A new mode brings its own default for hints."""
    mode = kept.mode if settings.mode is UNSET else settings.mode
    if mode not in MODES:
        message = f"The mode must be {' or '.join(MODES)}, not {reprlib.repr(mode)}."
        raise Refusal("bad_settings", message, field="mode", choices=list(MODES))
    changes: dict[str, Any] = {} if mode == kept.mode else {"mode": mode, "hints": mode == "coop"}
    for name in (*_RANGES, "open_view"):
        if (value := getattr(settings, name)) in (UNSET, getattr(kept, name)):
            continue
        if name in _RANGES and value is not None:
            least, most, rule = _RANGES[name]
            if not least <= value <= most:
                raise bad_setting(name, rule)
        if mode != "race":
            raise bad_setting(
                name, "That setting is only for a race.", f'Give `{name}` with `mode` as "race".'
            )
        changes[name] = value
    return changes
