"""What the rooms need from a store.

A *room* here is any log. One that is not a room of players has a prefix, as in `world:abc`.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence, Set
from random import Random
from types import MappingProxyType
from typing import Literal, NamedTuple, Protocol

# This release writes this format, and reads every earlier one.
# Any change that an older one would misread raises it.
FORMAT = 4
UPGRADED = "The store %s has been upgraded from format %d to %d, which earlier releases refuse."

PAGES_AT_ONCE = 500  # when going over all of a room's, so that moves get a turn in between
NO_PAGES: Mapping[str, bytes] = MappingProxyType({})
NO_LIMIT = 2**31 - 1

# What servers note about a store as a whole. `copy` does not carry it to another store.
MetaKey = Literal["id", "uptime", "addresses_removed"]

_tags = Random()  # tags need only differ, and this costs no system call


class StoreError(Exception):
    """The store cannot be used. A write that raises this may or may not have landed."""


class Damaged(StoreError):
    """Part of one room is missing or corrupt. The others may be whole.

    Players may see the message, so it names no path or address.
    """

    def __init__(self, message: str, head: "Head | None" = None) -> None:
        super().__init__(message)
        self.head = head  # None if even that cannot be read


class NewerFormat(StoreError):
    def __init__(self, store: object, format: object) -> None:
        super().__init__(
            f"The store {store} has format {format}, but this Sweeproom reads format {FORMAT}. "
            "Upgrade to the newer Sweeproom that wrote it."
        )


class Diverged(Exception):
    """The log no longer leads on from the entry that a reader last saw."""


class Deleted(Diverged):
    """That is because the room has been deleted."""


class Head(NamedTuple):
    """A place in a room's log.

    After a store rolls back, a number may be used again; the random tag tells the two apart.
    """

    number: int
    tag: int

    def next(self) -> "Head":
        return Head(self.number + 1, _tags.getrandbits(63))


BEFORE_FIRST = Head(0, 0)


class Record(NamedTuple):
    """An entry of the log, or a snapshot of the room as of an entry."""

    head: Head
    data: bytes


class Stored(NamedTuple):
    snapshot: Record | None
    tail: list[Record]

    @property
    def head(self) -> Head:
        last = self.tail[-1] if self.tail else self.snapshot
        return last.head if last else BEFORE_FIRST


class Whole(NamedTuple):
    """All that a store keeps of a room. The last entry is its head."""

    snapshot: Record | None
    entries: list[Record]
    visited_at: int
    pages: str = ""  # the name under which they were staged, if it has any
    marks: Mapping[Head, bytes] = MappingProxyType({})


class Pages(NamedTuple):
    """Some of a room's pages, as of one snapshot."""

    head: Head  # BEFORE_FIRST if there is no snapshot
    found: dict[str, bytes]


def prefix_of(room: str) -> str:
    """`world:` for `world:abc`. It is empty for a room of players."""
    return room[: room.find(":") + 1]


def following(after: Head, found: list[Record]) -> list[Record]:
    """Given the kept entries from `after` on, those that follow it. Raises Diverged at a hole."""
    unbroken = found and found[-1].head.number == after.number + len(found) - 1
    if not unbroken or found[0].head != after:
        raise Diverged
    return found[1:]


def gaps(keep: Sequence[range], end: int) -> Iterator[range]:
    """The entry numbers before `end` that are in none of the ranges."""
    start = 1
    for kept in (*keep, range(end, end)):
        if gap := range(start, min(kept.start, end)):
            yield gap
        start = max(start, kept.stop)


class Listener(Protocol):
    """A loaded room, as other nodes reach it. No method may block."""

    def on_change(self) -> None:
        """The log, or who is online, has changed."""

    def compare(self, head: Head | None, elsewhere: frozenset[str]) -> None:
        """How the store has the room. It comes every few seconds, as a notice may be lost."""

    def on_message(self, data: bytes) -> None: ...


class Peers(Protocol):
    """The other nodes on a store. What they are told arrives before any later append."""

    def set_online(self, room: str, seats: Set[str], listener: Listener) -> None:
        """Say which seats are online here. `listener` hears of the room while there are any."""

    async def elsewhere(self, room: str) -> frozenset[str]:
        """The seats that are online on other nodes."""

    def withdraw(self, room: str) -> None:
        """This node has stopped trying to append, so nobody need wait for it."""

    def publish(self, room: str, data: bytes) -> None:
        """Tell the other nodes that have players in the room. It is not stored, and may be lost."""

    def broadcast(self, topic: bytes, data: bytes) -> Awaitable[object]:
        """Tell every other node, whether or not this is awaited. One that is cut off misses it."""

    def on_broadcast(self, topic: bytes, hear: Callable[[bytes], None]) -> None:
        """`hear` gets what other nodes broadcast on this topic, and must not block."""

    def share(self, current: Callable[[], bytes]) -> None:
        """With each heartbeat, leave what this gives for the other nodes. It must not block."""

    async def shared(self) -> list[bytes]:
        """What the other living nodes have left, if anything."""


class Store(Protocol):
    """Any method may raise StoreError. Times are Unix milliseconds."""

    @property
    def peers(self) -> Peers | None:
        """None if only one server can use the store."""

    async def open(self, *, only_to_read: bool = False) -> None:
        """Get ready, or raise a StoreError that says why not. Harmless when already open.

        An older store is upgraded. With `only_to_read` nothing in the store changes, and one that
        refuses writes will do.
        """

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raise StoreError unless the store takes writes."""

    async def create(self, room: str, first: Record, now: int) -> bool:
        """Start a room's log. False if the room exists."""

    def append(
        self, room: str, expected: Head, entry: Record, mark: bytes = b""
    ) -> Awaitable[bool]:
        """Durably add an entry after `expected`, and with it any `mark` of work that must follow.

        False, with nothing written, if that is not the head or it is another node's turn.
        """

    async def marked(self) -> list[str]:
        """The rooms that have marks."""

    async def marks(self, room: str) -> dict[Head, bytes]:
        """By the entry that each came with, in order. They outlast it, but not the room."""

    async def unmark(self, room: str, head: Head) -> None: ...

    async def load(self, room: str) -> Stored | None:
        """The room's snapshot and the entries after it, or None if there is no such room."""

    async def read(self, room: str, after: Head) -> list[Record]:
        """The entries that follow one. Raises Diverged if it or any of them is gone."""

    async def entries(self, room: str, numbers: range, limit: int = NO_LIMIT) -> list[Record]:
        """The first of these entries that are still kept, in order."""

    async def save_snapshot(
        self,
        room: str,
        snapshot: Record,
        keep: Sequence[range],
        pages: Mapping[str, bytes] = NO_PAGES,
        since: int = 0,
    ) -> bool:
        """Replace an older snapshot, and drop the entries before it that are not in `keep`.

        `keep` holds ranges of entry numbers, in order. `pages` are those that have changed since
        the snapshot at entry `since`, by keys that are not empty; the others stay.

        All of it lands at once. False, with nothing written, if the log lacks the snapshot's
        entry, or the stored snapshot is newer than this one or older than `since`.
        """

    async def read_pages(self, room: str, keys: Sequence[str]) -> Pages:
        """Those of these pages that exist, all at one moment."""

    def scan_pages(self, room: str) -> AsyncIterator[dict[str, bytes]]:
        """Every page, a batch at a time, each as it is at that moment. Some may come twice."""

    async def changed_pages(self, room: str, since: Head) -> Pages:
        """The pages that snapshots after this one have written.

        Raises Diverged if that is not known. Only a store with peers remembers, for a short while.
        """

    async def stage_pages(self, room: str, name: str, pages: Mapping[str, bytes]) -> None:
        """Add to the pages that `install` will give a room. If it never does, they go in time."""

    async def visit(self, rooms: Sequence[str], now: int) -> None:
        """Put off these rooms' expiry."""

    async def expire(
        self, visited_before: int, prefix: str = "", *, only_unused: bool = False
    ) -> list[str]:
        """Delete the rooms with this prefix that nobody has visited since then, and return them.

        A room is *unused* while its log has no entry but the first.
        """

    async def delete(self, room: str) -> bool:
        """False if there is no such room. Nodes that have it are told, and read `Deleted`."""

    async def page(
        self, after: str, limit: int, prefix: str = "", part: str = ""
    ) -> dict[str, int]:
        """The first rooms with this prefix whose ids follow `after`, each with its last visit.

        Past its prefix, each id contains `part`, which holds only what an id may.
        """

    async def rooms(self) -> dict[str, int]:
        """Every room, whatever its prefix, with the time of its last visit."""

    async def install(self, room: str, whole: Whole, replacing: Head | None) -> bool:
        """Put a room in, all at once. False unless its head is `replacing`; None is for no room."""

    async def meta(self, key: MetaKey) -> bytes:
        """Empty if it has not been set."""

    async def set_meta(self, key: MetaKey, value: bytes, *, replace: bool = True) -> None:
        """Without `replace`, a value that has been set stays."""

    async def compact(self) -> None:
        """Rewrite the store's files, so that nothing deleted lingers in them."""
