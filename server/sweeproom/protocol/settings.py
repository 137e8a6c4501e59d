"""A room's settings as clients send them. Whether they can be played is judged elsewhere."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from sweeproom.rules.board.setup import SeriesSettings

# JavaScript's numbers hold no more than this exactly.
SafeInt = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Slow = Annotated[float, Meta(ge=0, le=3600, description="Seconds between a seat's chat lines.")]
Title = Annotated[str, Meta(max_length=60, description="Shown in the lobby, if listed.")]
_MODE = Meta(description="`coop` or `race`.")
_BOARD = Meta(
    description="A matrix, a list of row strings, or the text of a board file.",
    extra_json_schema={"type": ["array", "string"]},
)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A restart keeps whatever is left out."""

    preset: str | UnsetType = UNSET
    rows: SafeInt | UnsetType = UNSET
    cols: SafeInt | UnsetType = UNSET
    mines: SafeInt | UnsetType = UNSET
    board: Annotated[Any, _BOARD] = UNSET  # its reader gives better errors than a type would
    start: tuple[SafeInt, SafeInt] | UnsetType | None = UNSET
    lives: SafeInt | UnsetType | None = UNSET
    seed: Annotated[str, Meta(max_length=1000)] | int | UnsetType | None = UNSET
    no_guess: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    mode: Annotated[str, _MODE] | UnsetType = UNSET
    teams: SafeInt | UnsetType | None = UNSET
    countdown: float | UnsetType = UNSET
    freeze: float | UnsetType = UNSET
    time_limit: float | UnsetType | None = UNSET
    cutoff: float | UnsetType | None = UNSET
    open_view: bool | UnsetType = UNSET
    series: SeriesSettings | UnsetType | None = UNSET


class NewRoom(Settings, frozen=True):
    """The body of `POST /api/rooms`."""

    id: str | None = None
    strict: bool = False
    slow: Slow = 0
    listed: bool = False
    title: Title = ""
    daily: Annotated[bool, Meta(description="The daily board. It takes no settings.")] = False
    date: Annotated[str | None, Meta(description="With `daily`. By default, today in UTC.")] = None
    practice: Annotated[bool, Meta(description="With `daily`: stay out of its table.")] = False
