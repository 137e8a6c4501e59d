"""Encoded messages on their way to a socket."""

from collections.abc import Iterator, Sequence

MAX_FRAME = 512 * 1024


class Bundle:
    """Encoded messages that go out together, framed once however many receive them."""

    __slots__ = ("_batched", "messages", "raw")

    def __init__(self, messages: Sequence[bytes]) -> None:
        self.messages = messages
        self._batched: list[bytes] | None = None
        self.raw: dict[bool, bytes] = {}  # by `batch`: a transport's cache of the raw frames

    def frames(self, batch: bool) -> Sequence[bytes]:
        if not batch:
            return self.messages
        if self._batched is None:
            whole = b"[%b]" % b",".join(self.messages)
            if len(whole) <= MAX_FRAME:
                self._batched = [whole]
            else:
                self._batched = [b"[%b]" % b",".join(group) for group in self._groups()]
        return self._batched

    def _groups(self) -> Iterator[Sequence[bytes]]:
        start, size = 0, len("[")
        for end, message in enumerate(self.messages):
            if size + len(message) + 1 > MAX_FRAME and end:
                yield self.messages[start:end]
                start, size = end, len("[")
            size += len(message) + 1
        yield self.messages[start:]
