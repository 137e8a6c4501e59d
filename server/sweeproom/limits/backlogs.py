"""A ceiling on the bytes that wait for slow clients, each alone and all together."""

import asyncio
from collections import Counter, deque
from dataclasses import dataclass, field

from sweeproom.limits.connections import ConnectionLimits
from sweeproom.options import Options

_BOOKKEEPING = 200  # bytes that a queued write costs each client, even when its data is shared

_Write = tuple[int, int]  # the data's identity and size


@dataclass(slots=True)
class _Backlog:
    writes: deque[_Write] = field(default_factory=deque)
    size: int = 0
    largest: int = 0


class Backlogs:
    """A broadcast is one object in memory however many wait for it, so it is counted once."""

    def __init__(self, options: Options, connections: ConnectionLimits) -> None:
        self.total = 0
        self._options = options
        self._connections = connections
        self._backlogs: dict[asyncio.Transport, _Backlog] = {}
        self._holders: Counter[_Write] = Counter()

    def note(self, transport: asyncio.Transport, data: object, size: int) -> None:
        """Record a write that the client has not kept up with."""
        backlog = self._backlogs.setdefault(transport, _Backlog())
        write = (id(data), size)
        backlog.writes.append(write)
        backlog.size += size
        backlog.largest = max(backlog.largest, size)
        self._holders[write] += 1
        self.total += _BOOKKEEPING + (size if self._holders[write] == 1 else 0)

        unsent = transport.get_write_buffer_size()
        while backlog.writes and backlog.size - backlog.writes[0][1] >= unsent:
            self._release(backlog)
        # One write of any size is free, or a big board's `welcome` could never be sent.
        if unsent - backlog.largest > self._options.max_backlog_bytes:
            self._drop(transport)
        while self.total > self._options.max_total_backlog_bytes and len(self._backlogs) > 1:
            self._drop(max(self._backlogs, key=lambda other: self._backlogs[other].size))

    def clear(self, transport: asyncio.Transport) -> None:
        if backlog := self._backlogs.pop(transport, None):
            while backlog.writes:
                self._release(backlog)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.clear(transport)
        self._connections.drop(transport, "backlog")

    def _release(self, backlog: _Backlog) -> None:
        _, size = write = backlog.writes.popleft()
        backlog.size -= size
        self._holders[write] -= 1
        self.total -= _BOOKKEEPING
        if not self._holders[write]:
            del self._holders[write]
            self.total -= size
