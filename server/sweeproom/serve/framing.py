"""WebSocket frames on the hot path. Anything unusual is left to the `websockets` library."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from websockets.frames import Frame, Opcode

try:
    from websockets.speedups import apply_mask
except ImportError:
    from websockets.utils import apply_mask

_WHOLE_TEXT = 0x81  # the first byte of a text message in one frame
_MASKED = 0x80
_FRAGMENT = 64 * 1024
_PING = Frame(Opcode.PING, b"").serialize(mask=False)


def next_frame(data: bytes, start: int, max_size: int) -> tuple[int, bytes | None] | None:
    """Where the frame at `start` ends, and its text if it is an ordinary message.

    None if it has not all arrived. An oversized frame ends with the data, to be refused at once.
    """
    arrived, body = len(data), start + 2
    if arrived < body:
        return None
    size = data[start + 1] - _MASKED
    if size >= 126:
        extra = 2 if size == 126 else 8
        if arrived < body + extra:
            return None
        size, body = int.from_bytes(data[body : body + extra]), body + extra
    if not 0 <= size <= max_size:  # below 0 if it is not masked
        return arrived, None
    end = body + 4 + size
    if arrived < end:
        return None
    if data[start] != _WHOLE_TEXT:
        return end, None
    return end, apply_mask(data[body + 4 : end], data[body : body + 4])


def serialize(messages: Sequence[bytes]) -> bytes:
    if len(messages) == 1 and (size := len(messages[0])) < _FRAGMENT:
        return _header(True, True, size) + messages[0]
    return b"".join(_frames(messages))


def _frames(messages: Iterable[bytes]) -> Iterator[bytes]:
    # A ping follows every so many bytes, so a slow client's pongs show that it is still reading.
    unpinged = 0
    for message in messages:
        for start in range(0, len(message), _FRAGMENT):
            part = message[start : start + _FRAGMENT]
            yield _header(first=not start, last=start + len(part) == len(message), size=len(part))
            yield part
            unpinged += len(part)
            if unpinged >= _FRAGMENT:
                yield _PING
                unpinged = 0


@lru_cache(maxsize=1024)
def _header(first: bool, last: bool, size: int) -> bytes:
    kind = last << 7 | first  # 1 is text, and 0 continues it
    if size < 126:
        return bytes((kind, size))
    if size < 1 << 16:
        return bytes((kind, 126)) + size.to_bytes(2)
    return bytes((kind, 127)) + size.to_bytes(8)
