"""The one way that any layer says no, or not yet."""

from typing import Literal

from sweeproom.phrases import Phrase

Code = Literal[
    "bad_board",
    "bad_message",
    "bad_method",
    "bad_settings",
    "bad_token",
    "forbidden",
    "kicked",
    "no_guess_failed",
    "no_room",
    "no_round",
    "not_found",
    "out_of_bounds",
    "out_of_reach",
    "password_needed",
    "rate_limited",
    "room_exists",
    "room_full",
    "round_over",
    "round_unfinished",
    "seat_moved",
    "stale",
    "too_early",
    "too_large",
    "unavailable",
    "unidentified",
    "upgrade_required",
]


class Refusal(Exception):
    """A request that was turned down. `message` names the cause and the fix.

    `phrases` say the same for a page to translate, where `code` alone does not give the cause.
    `field` is the setting at fault, so that a form can show the message beside it. `choices` are
    values of that setting which would settle it. `advice` is for programmers, and no page shows it.
    """

    def __init__(
        self,
        code: Code,
        message: str,
        *phrases: Phrase,
        retry_after: float | None = None,
        field: str | None = None,
        choices: list[str] | None = None,
        advice: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.phrases = phrases
        self.retry_after = retry_after
        self.field = field
        self.choices = choices
        self.advice = advice

    def __reduce__(self) -> tuple[object, ...]:
        """One that cannot be unpickled would hang the process pool that raised it."""
        return Refusal, (self.code, self.message), vars(self)


def stopped() -> Refusal:
    return Refusal(
        "unavailable",
        "The server stopped before it could finish this. Try again in a moment.",
        retry_after=1,
    )


class MustWait(Exception):
    """A request cannot be decided until some slow work is done. It is then decided again."""

    keeps_order = True  # its sender's later requests wait behind it
    blocks: tuple[type, ...] = ()  # messages that wait too, whoever sends them
    lets_pass: tuple[type, ...] = ()  # messages that never wait for it
