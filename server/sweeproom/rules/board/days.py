"""UTC days, by which the daily board changes. Times are Unix milliseconds."""

from datetime import date, timedelta

_DAY = 86_400_000
_EPOCH = date(1970, 1, 1)


def day_of(at: int) -> str:
    """As in `2026-12-25`."""
    return (_EPOCH + timedelta(days=at // _DAY)).isoformat()


def end_of(day: str) -> int:
    return ((date.fromisoformat(day) - _EPOCH).days + 1) * _DAY


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
