"""Encoding messages once, and fitting them into WebSocket frames."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from sweeproom.protocol.bundle import MAX_FRAME
from sweeproom.protocol.outgoing import Cells, Message, Round, Update, Welcome
from sweeproom.protocol.world import View
from sweeproom.rules.board.grid import Run

_MAX_MESSAGE = MAX_FRAME - len("[]")
_RUN_OVERHEAD = len('[4095,4095,""],')
_MOST_RUNS = _MAX_MESSAGE // len('[0,0,"0"],')
_PIECE = 128 * 1024
_BESIDE_ROWS = 2048  # more than all the other fields of a `board` can take

encode = msgspec.json.Encoder().encode


def split(message: Message) -> list[bytes]:
    """The message as JSON, continued in `cells` messages if one frame cannot hold it."""
    if not isinstance(message, (Update, Round, Welcome, View)):
        return [encode(message)]
    if len(message.cells) <= _MOST_RUNS and len(whole := encode(message)) <= _MAX_MESSAGE:
        return [whole]
    return [encode(replace(message, cells=[], more=True)), *_continuation(message.cells)]


def fits_as_rows(rows: int, cols: int) -> bool:
    """Whether a `board` message, which is never continued, can hold a board of this size."""
    return rows * (cols + len('"",')) <= _MAX_MESSAGE - _BESIDE_ROWS


class EncodedCells:
    """A board's cells as JSON, ready for any number of welcomes."""

    def __init__(self, runs: list[Run]) -> None:
        self._whole = encode(runs) if len(runs) <= _MOST_RUNS else None
        if self._whole and len(self._whole) > _MAX_MESSAGE:
            self._whole = None
        self._parts = [] if self._whole else _continuation(runs)
        self.size = len(self._whole or b"") + sum(map(len, self._parts))

    def fill(self, welcome: Welcome) -> list[bytes]:
        """The same as `split` would give, had the welcome these cells."""
        parts = self._parts
        if self._whole:
            whole = encode(replace(welcome, cells=msgspec.Raw(self._whole)))
            if len(whole) <= _MAX_MESSAGE:
                return [whole]
            parts = _continuation(msgspec.json.decode(self._whole, type=list[Run]))
        return [encode(replace(welcome, cells=[], more=True)), *parts]


def _continuation(runs: list[Run]) -> list[bytes]:
    *pieces, last = _pieces(runs)
    return [*(encode(Cells(piece, more=True)) for piece in pieces), encode(Cells(last))]


def _pieces(runs: list[Run]) -> Iterator[list[Run]]:
    start = size = 0
    for end, (_, _, text) in enumerate(runs):
        if size > _PIECE:
            yield runs[start:end]
            start, size = end, 0
        size += len(text) + _RUN_OVERHEAD
    yield runs[start:]
