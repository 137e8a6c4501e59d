"""Words for the terminal."""

import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sweeproom.sdk.room import Room

# Controls, and the invisible marks that reorder or break a line.
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINER = "\u200d"  # holds some emoji together


def printable(text: str) -> str:
    """Text that cannot move the cursor, change colours or reorder what is around it."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in _UNSAFE and char != _JOINER else char
        for char in text
    )


def explained(error: Exception) -> str:
    """Its message, and after that any advice, on one line."""
    advice = getattr(error, "advice", None)
    return printable(f"{error} {advice}" if advice else str(error))


def name_of(room: "Room", seat: str) -> str:
    if seat == room.you.id:
        return "You"
    return printable(room.players[seat].name) if seat in room.players else "Someone"


def who_knows_the_mines(room: "Room") -> str | None:
    """Whoever chose a seed or a given board can know where the mines are."""
    settings = room.settings
    if not (settings.seeded or settings.chosen_by):
        return None
    what = "Seeded" if settings.seeded else "Board chosen"
    if settings.chosen_by is None:
        return f"{what}."
    seat = room.players.get(settings.chosen_by)
    if seat is None:
        return f"{what} by a player who has left."
    if seat.unclaimed:  # its name is a stand-in that nobody would know
        return f"{what} by the room's creator."
    return f"{what} by {'you' if seat.id == room.you.id else printable(seat.name)}."


def score(room: "Room") -> str:
    exploded = sum(line.count("X") for line in room.board)
    lives = "unlimited" if room.lives is None else room.lives
    return f"mines {room.mines - room.flags - exploded}, lives {lives}, {room.left} to open"
