"""What each connection to a world has in view, and the memory that following it takes."""

from collections.abc import Container

from msgspec import Struct

from sweeproom.engine.outbox import Outbox
from sweeproom.engine.presence import EVERYONE, Member, Topic
from sweeproom.limits.memory import MemoryLimit
from sweeproom.rooms.cursors import CURSORS, cursors_of
from sweeproom.rooms.requests import Client
from sweeproom.rules.endless.borders import SIDE
from sweeproom.rules.endless.regions import Region

_CELLS_PER_TOPIC = 150  # in the member's set and in the index, if nobody else has that topic


class _View(Struct, frozen=True):
    """Kept among a member's topics, so that it changes with them or not at all."""

    region: Region


def view_of(outbox: Outbox, member: Member) -> Region | None:
    return next((each.region for each in outbox.topics_of(member) if type(each) is _View), None)


class Viewers:
    def __init__(self, memory: MemoryLimit) -> None:
        self._memory = memory
        self._reserved: set[Member] = set()
        self._unsettled: set[Member] = set()

    def show(self, outbox: Outbox, member: Client, region: Region) -> None:
        """Each sector is a topic, and its cursors are another."""
        sectors = list(region.in_blocks(SIDE).places())
        topics: list[Topic] = [EVERYONE, _View(region), *sectors]
        if CURSORS in member.topics:
            topics += [CURSORS, *map(cursors_of, sectors)]
        cells = _CELLS_PER_TOPIC * len(topics)
        self._memory.reserve(member, cells, member.limits.address, is_cache=True)
        self._reserved.add(member)
        self._unsettled.add(member)
        outbox.subscribe(member, frozenset(topics))

    def settle(self) -> None:
        """After a turn."""
        while self._unsettled:
            member = self._unsettled.pop()
            self._memory.settle(member, _CELLS_PER_TOPIC * len(member.topics))

    def keep_only(self, members: Container[Member]) -> None:
        for member in [member for member in self._reserved if member not in members]:
            self._reserved.remove(member)
            self._memory.release(member)
