"""Random numbers that are the same on every machine, and unpredictable without the world's key."""

import struct
from collections.abc import Iterator
from hashlib import shake_128
from itertools import count

RANGE = 1 << 16


def draws(key: bytes, purpose: str) -> Iterator[int]:
    """An endless stream of numbers below `RANGE`. Each purpose has a stream of its own."""
    for block in count():
        stream = shake_128(f"{purpose} {block}:".encode() + key).digest(128)
        yield from struct.unpack(">64H", stream)
