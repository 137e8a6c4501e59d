"""A room's settings as clients send them. Whether they can be played is judged elsewhere."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

# JavaScript's numbers hold no more than this exactly.
SafeInt = Annotated[int, Meta(ge=-(2**53), le=2**53)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A field left out is `UNSET`, which a restart takes as "keep it"."""

    preset: str | UnsetType = UNSET
    rows: SafeInt | UnsetType = UNSET
    cols: SafeInt | UnsetType = UNSET
    mines: SafeInt | UnsetType = UNSET
    board: Any = UNSET  # its reader gives better errors than a type would
    start: tuple[SafeInt, SafeInt] | UnsetType | None = UNSET
    lives: SafeInt | UnsetType | None = UNSET
    seed: Annotated[str, Meta(max_length=1000)] | int | UnsetType | None = UNSET
    no_guess: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET


class NewRoom(Settings, frozen=True):
    """The body of `POST /api/rooms`."""

    id: str | None = None
