"""Events and snapshots as stored bytes: a format version, a packing, then MessagePack.

A deflated record of an earlier release may end in a trailer, after its zlib stream. It is skipped.
"""

import zlib
from collections.abc import Sequence
from typing import Protocol, TypeVar

import msgspec
from msgspec import Struct

from sweeproom.store.interface import FORMAT, Record, Stored, StoreError
from sweeproom.workers.thread import LIGHT

T = TypeVar("T")
State_co = TypeVar("State_co", covariant=True)
Event = TypeVar("Event")

_PLAIN, _DEFLATED = 0, 1
_PLAIN_HEADER = bytes((FORMAT, _PLAIN))
_WORTH_DEFLATING = 4096
_BYTES_PER_WEIGHT = 3

_encode = msgspec.msgpack.Encoder().encode


class UnreadableRoom(StoreError):
    """The store answered, but with bytes that this version cannot use."""


class Cause(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Who did it, when, and the `id` of their message."""

    by: str
    at: int
    id: str | int | None = None


class Positional(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """Its fields are stored by position, so add new ones at the end, with a default.

    Never reuse a tag, and raise the store's `FORMAT` with any change.
    """


class Fact(Positional, frozen=True):
    """An event in a room's log."""

    cause: Cause


class Codec(Protocol[State_co, Event]):
    """How one kind of actor is read back. Its entries are written by `pack`."""

    @property
    def history(self) -> frozenset[type] | None:
        """The events whose entries are of use once a snapshot holds their effect. None is all."""

    def read_entry(self, data: bytes) -> list[Event]: ...

    def restore(self, stored: Stored) -> tuple[State_co, list[str]]:
        """The state as of the end of the log, and its seats, the one longest away first."""


def pack(value: object) -> bytes:
    body = _encode(value)
    if len(body) < _WORTH_DEFLATING:
        return _PLAIN_HEADER + body
    return bytes((FORMAT, _DEFLATED)) + zlib.compress(body, level=1)


def unpack(data: bytes, decoder: msgspec.msgpack.Decoder[T]) -> T:
    try:
        if data[0] > FORMAT:
            raise UnreadableRoom(
                f"The room is stored in format {data[0]}, but this server reads format {FORMAT}. "
                "Upgrade the server."
            )
        if data[1] != _DEFLATED:
            return decoder.decode(data[2:])
        return decoder.decode(zlib.decompress(data[2:]))
    except (IndexError, UnicodeError, zlib.error, msgspec.DecodeError):
        raise damaged() from None


def damaged() -> UnreadableRoom:
    return UnreadableRoom("The room's stored data is damaged. Restore a backup.")


def weigh(records: Sequence[Record]) -> int:
    """Roughly the work of reading these, found without unpacking them all."""
    enough = (_BYTES_PER_WEIGHT + 1) * LIGHT
    deflated = [data[2:] for _, data in records if data[1:2] == bytes([_DEFLATED])]
    try:
        size = sum(len(zlib.decompressobj().decompress(data, enough)) for data in deflated)
    except zlib.error:
        return 0  # reading it will report the damage
    return size // _BYTES_PER_WEIGHT
