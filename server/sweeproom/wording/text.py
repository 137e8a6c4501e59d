"""Safe text, times and places in an order."""

import math
import time

from sweeproom.protocol.visible import without_controls


def printable(text: str) -> str:
    """Text that cannot move the cursor, change colours or reorder what is around it."""
    return without_controls(text, instead="\ufffd")


def explained(error: Exception) -> str:
    """Its message, and after that any advice, on one line."""
    advice = getattr(error, "advice", None)
    return printable(f"{error} {advice}" if advice else str(error))


def race_time(milliseconds: float, digits: int = 2) -> str:
    return f"{milliseconds / 1000:.{digits}f} s"


def seconds_to(now: int, then: int | None) -> int:
    return max(math.ceil(((then or 0) - now) / 1000), 0)


def local_date() -> str:
    return time.strftime("%Y-%m-%d")


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 11 <= number % 100 <= 13 else number % 10, "th")
    return f"{number}{ending}"
