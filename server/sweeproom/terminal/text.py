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


def score(room: "Room") -> str:
    exploded = sum(line.count("X") for line in room.board)
    lives = "unlimited" if room.lives is None else room.lives
    return f"mines {room.mines - room.flags - exploded}, lives {lives}, {room.left} to open"


def race_time(milliseconds: float, digits: int = 2) -> str:
    return f"{milliseconds / 1000:.{digits}f} s"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 11 <= number % 100 <= 13 else number % 10, "th")
    return f"{number}{ending}"
