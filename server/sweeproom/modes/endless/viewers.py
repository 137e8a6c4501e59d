"""What each member of a world has in view, and the memory that following it takes."""

from collections.abc import Container, Mapping

from sweeproom.engine.member import Member
from sweeproom.limits.memory import MemoryLimit
from sweeproom.rooms.requests import Client
from sweeproom.rules.endless.regions import Region

_CELLS_PER_TOPIC = 150  # in the member's set and in the index, if nobody else has that topic


class Viewers:
    def __init__(self, memory: MemoryLimit) -> None:
        self._memory = memory
        self._views: dict[Member, Region | None] = {}  # None while only reserved

    def get(self, member: Member) -> Region | None:
        return self._views.get(member)

    def reserve(self, member: Client, topics: int) -> None:
        self._memory.reserve(
            member, _CELLS_PER_TOPIC * topics, member.limits.address, is_cache=True
        )
        self._views.setdefault(member, None)

    def adopt(self, views: Mapping[Member, Region]) -> None:
        self._views |= views
        for member in views:
            self._memory.settle(member, _CELLS_PER_TOPIC * len(member.topics))

    def keep_only(self, members: Container[Member]) -> None:
        for member in [member for member in self._views if member not in members]:
            del self._views[member]
            self._memory.release(member)
