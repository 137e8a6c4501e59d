"""What the Python client raises."""

from sweeproom.phrases import Phrase

__all__ = [
    "BadBoard",
    "BadMessage",
    "BadSettings",
    "BadToken",
    "Disconnected",
    "Forbidden",
    "Kicked",
    "NoGuessFailed",
    "NoRoom",
    "NoRound",
    "OutOfBounds",
    "OutOfReach",
    "PasswordNeeded",
    "RateLimited",
    "Refused",
    "RoomExists",
    "RoomFull",
    "RoundOver",
    "RoundUnfinished",
    "SeatMoved",
    "Stale",
    "SweeproomError",
    "Timeout",
    "TooEarly",
    "TooLarge",
    "Unavailable",
    "Unidentified",
]


class SweeproomError(Exception):
    retry_after: float | None = None


class Disconnected(SweeproomError, ConnectionError):
    """The server cannot be reached, or the connection ended without an answer."""


class Timeout(SweeproomError, TimeoutError):
    """No answer came in time. What was sent may still land."""


class Refused(SweeproomError):
    """The server said no. A `code` that this version does not know raises this class itself."""

    def __init__(
        self,
        code: str,
        message: str,
        retry_after: float | None = None,
        field: str | None = None,
        choices: list[str] | None = None,
        advice: str | None = None,
        phrases: list[Phrase] | None = None,
    ) -> None:
        """`field` is the setting at fault, and `choices` are values of it that would do."""
        super().__init__(code, message, retry_after)
        self.code = code
        self.message = message
        self.retry_after = retry_after
        self.field = field
        self.choices = choices
        self.advice = advice
        self.phrases = phrases or []
        if advice:
            self.add_note(advice)  # so that a traceback shows it

    def __str__(self) -> str:
        return self.message


class BadMessage(Refused): ...


class BadSettings(Refused): ...


class BadBoard(Refused): ...


class BadToken(Refused): ...


class Forbidden(Refused): ...


class Kicked(Refused): ...


class NoGuessFailed(Refused): ...


class NoRoom(Refused): ...


class NoRound(Refused): ...


class OutOfBounds(Refused): ...


class OutOfReach(Refused): ...


class PasswordNeeded(Refused): ...


class RateLimited(Refused): ...


class RoomExists(Refused): ...


class RoomFull(Refused): ...


class RoundOver(Refused): ...


class RoundUnfinished(Refused): ...


class SeatMoved(Refused): ...


class Stale(Refused): ...


class TooEarly(Refused): ...


class TooLarge(Refused): ...


class Unavailable(Refused): ...


class Unidentified(Refused): ...
