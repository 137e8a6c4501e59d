"""How the daily board is set up, and what is kept back while others may still play it."""

from msgspec import UNSET
from msgspec.structs import replace

from sweeproom.modes.rounds.state import RoundRecord
from sweeproom.protocol.replies import EndedRound
from sweeproom.protocol.settings import NewRoom, Settings
from sweeproom.refusal import Refusal
from sweeproom.rules.board import days
from sweeproom.rules.board.setup import PRESETS, Setup, bad_setting


def check_request(asked: NewRoom) -> None:
    if asked.practice and not asked.daily:
        raise bad_setting("practice", "Only the daily board has a practice.", "Add `daily`.")
    for name in Settings.__struct_fields__ if asked.daily else ():
        if getattr(asked, name) is not UNSET:
            raise bad_setting(
                name,
                "The daily board is the same for everyone, so it has no settings.",
                f"With `daily`, leave `{name}` out.",
            )


def setup_for(day: str, seed: str, practice: bool) -> Setup:
    rows, cols, mines = PRESETS["intermediate"]
    return Setup(
        rows=rows,
        cols=cols,
        mines=mines,
        lives=3,
        seed=seed,
        no_guess=True,
        hints=False,
        mode="race",
        teams=1,
        daily=day,
        practice=practice,
    )


def as_ordinary(setup: Setup) -> Setup:
    """A race like it, with nothing left of the day's secret."""
    return replace(setup, daily=None, practice=False, seed=None, teams=None)


def withheld_until(record: RoundRecord, now: int) -> int | None:
    ends_at = days.end_of(record.daily) if record.daily else now
    return ends_at if now < ends_at else None


def check_layout_is_public(record: RoundRecord, now: int) -> None:
    if until := withheld_until(record, now):
        raise Refusal(
            "round_unfinished",
            "Others may still play this daily board. Its replay opens at midnight UTC.",
            retry_after=(until - now) / 1000,
        )


def without_layout(ended: EndedRound, until: int) -> EndedRound:
    return replace(ended, board=[], cells=[], start=None, post_mortem=[], withheld_until=until)
