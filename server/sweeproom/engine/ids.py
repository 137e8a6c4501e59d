"""A room's id, which is also its key: whoever has the link may come in."""

import re
import reprlib
import secrets

from sweeproom.phrases import phrase
from sweeproom.refusal import Refusal

ROOM_ID = re.compile("[A-Za-z0-9-]{3,40}")
_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"  # 5 bits each, with no i, l, o or u to misread


def new_id(chosen: str | None) -> str:
    if chosen is None:
        return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    if not ROOM_ID.fullmatch(chosen):
        raise Refusal(
            "bad_settings",
            "A room's name must be 3 to 40 letters, digits and hyphens.",
            phrase("settings_name"),
            field="id",
            advice=f"`id` takes a-z, 0-9 and -, not {reprlib.repr(chosen)}.",
        )
    return chosen.lower()


def no_room() -> Refusal:
    return Refusal("no_room", "There is no such room. Check the link.")
