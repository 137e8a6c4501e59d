"""What every stored event has.

This is stored format. The fields of an event are stored by position: add new ones at the end,
with a default, never reuse a tag, and raise the store's `FORMAT`.
"""

from msgspec import Struct


class Cause(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Who did it, when, and the `id` of their message."""

    by: str
    at: int
    id: str | int | None = None


class Fact(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    cause: Cause
