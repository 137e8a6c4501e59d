"""The dates of daily boards, and which wins are ranked. Times are Unix milliseconds."""

from datetime import date, timedelta

FASTEST_WIN = 5000  # the best people need well over that for an intermediate board

_HOUR = 3_600_000
_DAY = 24 * _HOUR
_EPOCH = date(1970, 1, 1)


def day_of(at: int) -> str:
    """In UTC, as in `2026-12-25`."""
    return (_EPOCH + timedelta(days=at // _DAY)).isoformat()


def start_of(day: str) -> int:
    """When it begins in the first time zone, which is UTC+14."""
    return (date.fromisoformat(day) - _EPOCH).days * _DAY - 14 * _HOUR


def end_of(day: str) -> int:
    """When it ends in the last time zone, which is UTC-12."""
    return start_of(day) + _DAY + 26 * _HOUR


def end_of_next(day: str) -> int:
    return end_of(day) + _DAY


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def unranked_win(day: str, won_at: int, time: int) -> str | None:
    """Once the day is over, anyone can look its mines up."""
    return "late" if won_at >= end_of(day) else "too_fast" if time < FASTEST_WIN else None
